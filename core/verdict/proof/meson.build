proof_sources = files()
