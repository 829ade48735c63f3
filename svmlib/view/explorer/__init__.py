"""The explorer's Python, for any host. It needs numpy alone and starts no thread."""
