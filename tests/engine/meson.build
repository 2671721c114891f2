unit_tests += {'engine/engine': [engine_dep]}
