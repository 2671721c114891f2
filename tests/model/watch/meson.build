unit_tests += {'model/watch/run': [model_dep], 'model/watch/comparison': [model_dep]}
