PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
STUBS := .tools/stubs
VOICE := .tools/voices/en_US-ljspeech-medium.onnx
FIRMWARE := $(shell find firmware protocol -name '*.py')
export PATH := $(PATH):$(CURDIR)/.tools/micropython/bin:$(CURDIR)/.tools/mosquitto/sbin:$(CURDIR)/.tools/mosquitto/bin:/usr/sbin
export PLAYWRIGHT_BROWSERS_PATH := $(CURDIR)/.tools/browsers

.PHONY: demo test test-install lint firmware bench figures hardware soak load match micropython mosquitto chromium

demo: $(INSTALLED)
	$(BIN)/silkref demo $(ARGS)

# Many tests wait on real clocks, so there are more workers than cores.
test: $(INSTALLED)-dev micropython mosquitto chromium $(VOICE)
	$(BIN)/python -m compileall -q host protocol
	$(BIN)/pytest -n $$(($$(getconf _NPROCESSORS_ONLN) + 1)) --dist worksteal $(ARGS)

# Builds the wheel, installs it outside the checkout and runs it. ARGS=--git installs by the clone's URL instead.
test-install: micropython
	$(PYTHON) tests/install/check.py $(ARGS)

# The firmware is checked apart, as MicroPython's stubs replace the standard library's.
lint: $(INSTALLED)-dev $(STUBS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --config-file firmware/mypy.ini

# The Pico W's processor. The Pico 2 W runs the same code.
firmware: $(FIRMWARE:%.py=build/%.mpy)

bench: $(INSTALLED)-bench micropython mosquitto $(VOICE)
	$(BIN)/python -m compileall -q host protocol
	$(BIN)/python -m tests.benchmarks.bench $(ARGS)

figures: $(INSTALLED)-dev micropython mosquitto $(VOICE)
	$(BIN)/python -m tests.benchmarks.figures

# The parts take PROFILE=FILE, for another track's overlay. The boards need KiCad.
hardware: $(INSTALLED)-dev
	$(BIN)/python -m hardware.parts $(if $(PROFILE),--profile "$(PROFILE)")
	$(MAKE) -f hardware/boards/Makefile

soak load match: $(INSTALLED)-dev micropython mosquitto
	$(BIN)/python -m tests.benchmarks.$@ $(ARGS)

micropython mosquitto:
	@command -v $@ >/dev/null && exit; \
	conda=$$(command -v micromamba || command -v mamba || command -v conda) || { \
	  echo 'The tests need $@, and there is no conda to fetch it with. Run this, then try again in a new terminal:'; \
	  command -v brew >/dev/null && echo '  brew install $@' || \
	    echo '  "$${SHELL}" <(curl -L micro.mamba.pm/install.sh)   # installs micromamba'; \
	  exit 1; }; \
	"$$conda" create -y -q -p "$(CURDIR)/.tools/$@" --override-channels -c conda-forge $@

chromium: $(INSTALLED)-dev
	@{ command -v chromium || command -v chromium-browser || command -v google-chrome; } >/dev/null || \
	  $(BIN)/playwright install chromium

$(VOICE): | $(INSTALLED)-dev
	@mkdir -p $(@D)
	$(BIN)/python -m piper.download_voices $(basename $(@F)) --download-dir $(@D)

build/%.mpy: %.py $(INSTALLED)-dev
	@mkdir -p $(@D)
	$(BIN)/mpy-cross -march=armv6m -o $@ $<

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	@touch $@

$(INSTALLED)-dev: $(INSTALLED)
	$(BIN)/pip install -q -e '.[dev]'
	@touch $@

$(INSTALLED)-bench: $(INSTALLED)-dev
	$(BIN)/pip install -q -e '.[bench]'
	@touch $@

$(STUBS): | $(INSTALLED)
	$(BIN)/pip install -q --target $@ 'micropython-rp2-stubs==1.29.*'
