"""The static site: Python runs in the browser, by Pyodide. `build` makes the site."""
