"""The page: Parlour's one graphical front end, in either of its two hosts.

The script in the browser only shows and forwards. It sends events, and gets back effects:

    script/view.js  -- events -->  tab.py  -->  a `Page`, which is a view of `parlour.app`
    script/view.js  <-- effects --  tab.py  <--  its `Screen` of elements (dom.py), sounds, files

A page is a module here with a function `open_page(browser, **options) -> Page`. Nothing here knows
where Python runs, so a test drives a page with no browser.
"""
