"""The site's own Python that runs in the browser, beside svmlib. It needs only numpy."""
