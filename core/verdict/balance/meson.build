balance_sources = files()
