model_sources += files('bt-comparison.c', 'bt-cursor.c', 'bt-run.c', 'bt-scout.c')
