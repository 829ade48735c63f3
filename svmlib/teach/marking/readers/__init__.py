"""How each kind of answer is read, from text as students type it or from values."""
