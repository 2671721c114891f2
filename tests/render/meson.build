unit_tests += {'render/export': [render_dep]}
