import pytest
from PySide6.QtCore import QCoreApplication, QObject
from shiboken6 import getAllValidWrappers, ownedByPython


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """Fail a test that leaves a Qt object for any thread to destroy, which can deadlock.

    See docs/architecture.md. A fixture would look too late, once the test's objects have gone.
    """
    outcome = yield
    orphans = [
        repr(each)
        for each in getAllValidWrappers()
        if isinstance(each, QObject)
        and ownedByPython(each)
        and not (each.isWidgetType() or isinstance(each, QCoreApplication))
    ]
    assert not orphans, "every Qt object but a widget needs a parent"
    return outcome
