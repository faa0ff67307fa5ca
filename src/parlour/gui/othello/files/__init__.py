"""The dialogs that commands open."""
