# `make test`, `make test-long` and `make test-all`. Each ends with one line of totals.

# These would take `make test` far past ten minutes on two cores. `.ci/run` goes through them in this
# order while it has time, so those that guard the most come first.
LONG_TESTS := $(filter %/test_app,$(UNIT_PROGRAMS)) $(wildcard tests/library/*.test.js) \
  $(patsubst %,tests/browser/%.test.js,game loading models hosting embedding pages links controls \
    occluder-level precision frame touch cloak-pitfalls standalone documents loading-hosts \
    loading-pictures inspector endurance reduced seeking light moments)
QUICK_TESTS := $(filter-out $(LONG_TESTS),$(wildcard tests/browser/*.test.js tests/release/*.test.js \
  tests/lift/*.test.js tests/python/test_*.py tests/node/*.test.js) $(UNIT_PROGRAMS))
SLOW_TESTS := $(wildcard tests/slow/*.test.js)

.PHONY: test test-long test-all test-inputs
test-inputs: dist lib $(UNIT_PROGRAMS) build/sanitize/tusi

test: test-inputs
	$(Q)$(PYTHON) -m tools.run_tests $(QUICK_TESTS)

test-long: test-inputs
	$(Q)$(PYTHON) -m tools.run_tests $(LONG_TESTS)

test-all: test-inputs
	$(Q)$(PYTHON) -m tools.run_tests $(QUICK_TESTS) $(LONG_TESTS) $(SLOW_TESTS)
