"""The local host: native Python behind a server on 127.0.0.1, with the data folder."""
