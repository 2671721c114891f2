model_sources += files('bt-comparison.c', 'bt-run.c', 'bt-scout.c')
