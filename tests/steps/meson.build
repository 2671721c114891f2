unit_tests += {'steps/step': [steps_dep]}
