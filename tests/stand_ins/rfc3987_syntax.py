"""Found first on the tests' path, so that each new Python imports nbformat two seconds sooner.

jsonschema compiles a grammar of IRIs if it finds this module, though no notebook is checked by it.
"""

raise ImportError
