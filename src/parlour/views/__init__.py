"""The views that run in a browser, on Pyodide, in a web worker.

The script on the page only shows and forwards. It sends this worker events, and gets back effects:

    script/view.ts  -- events -->  browser.py  -->  a `Page`, which is a view of `parlour.app`
    script/view.ts  <-- effects --  browser.py  <--  its tree of elements (dom.py), sounds, files

A page is a package here with a function `open_page(browser) -> Page`. Its jobs run in further
workers (jobs.py), where the engine is WebAssembly (engine.py). Nothing here imports `js`: the
script passes in what Python needs, so these modules can be tested on the desktop.
"""
