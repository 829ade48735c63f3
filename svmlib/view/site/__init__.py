"""The site as a host: what its web worker runs. It needs numpy alone."""
