# `make test` and `make test-all`. Both end with one line of totals.
QUICK_TESTS := $(UNIT_PROGRAMS) $(wildcard tests/python/test_*.py tests/node/*.test.js \
  tests/release/*.test.js tests/lift/*.test.js tests/library/*.test.js tests/browser/*.test.js)
SLOW_TESTS := $(wildcard tests/slow/*.test.js)

.PHONY: test test-all test-inputs
test-inputs: dist lib $(UNIT_PROGRAMS) build/sanitize/tusi

test: test-inputs
	$(Q)$(PYTHON) -m tools.run_tests $(QUICK_TESTS)

test-all: test-inputs
	$(Q)$(PYTHON) -m tools.run_tests $(QUICK_TESTS) $(SLOW_TESTS)
