PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
STUBS := .tools/stubs
RATTLER := .tools/rattler
MICROPYTHON := .tools/micropython/bin/micropython
MOSQUITTO := .tools/mosquitto/sbin/mosquitto
RP2040JS := .tools/rp2040js/node_modules/rp2040js
VOICE := .tools/voices/en_US-ljspeech-medium.onnx
HEARING := .tools/silkref/hearing/tokenizer.json
FIRMWARE := $(shell find firmware protocol -name '*.py')
export PATH := $(PATH):$(CURDIR)/.tools/micropython/bin:$(CURDIR)/.tools/mosquitto/sbin:$(CURDIR)/.tools/mosquitto/bin:/usr/sbin
export PLAYWRIGHT_BROWSERS_PATH := $(CURDIR)/.tools/browsers

# Many tests wait on real clocks, so there are more workers than cores.
PYTEST := $(BIN)/pytest -n $$(($$(getconf _NPROCESSORS_ONLN) + 1)) --dist worksteal

.PHONY: demo quick test test-install lint firmware bench pico figures hardware soak load match page listening
.PHONY: system-packages micropython mosquitto chromium

# At a terminal it first offers a better voice. The demo speaks with eSpeak NG if that is declined or fails.
demo: $(INSTALLED)
	-@$(BIN)/silkref voice --ask
	$(BIN)/silkref demo $(ARGS)

# Runs the tests that are not slow and need no other program. tests/selection.py says which those are.
quick: $(INSTALLED)-dev
	$(PYTEST) -m 'not slow and not other_program' $(ARGS)

test: $(INSTALLED)-dev micropython mosquitto chromium $(VOICE) $(HEARING)
	$(BIN)/python -m compileall -q host protocol
	$(PYTEST) $(ARGS)

# Builds the wheel, installs it outside the checkout and runs it. ARGS=--git installs by the clone's URL instead.
test-install: system-packages micropython
	$(PYTHON) tests/install/check.py $(ARGS)

# The firmware is checked apart, as MicroPython's stubs replace the standard library's.
lint: $(INSTALLED)-dev $(STUBS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --config-file firmware/mypy.ini

# Compiles the firmware for the Pico W's processor. The Pico 2 W runs the same code.
firmware: $(FIRMWARE:%.py=build/%.mpy)

bench: $(INSTALLED)-bench micropython mosquitto $(VOICE)
	$(BIN)/python -m compileall -q host protocol
	$(BIN)/python -m tests.benchmarks.bench $(ARGS)

# Times the firmware on an emulated RP2040. UF2=FILE is MicroPython's image, and ARGS may name kits.
pico: $(INSTALLED)-pico $(RP2040JS)
	@$(BIN)/python -m tests.benchmarks.pico --uf2 "$(UF2)" $(ARGS)

figures: $(INSTALLED)-words micropython mosquitto $(VOICE)
	$(BIN)/python -m tests.benchmarks.figures
	$(BIN)/python -m tests.benchmarks.speech
	$(BIN)/python -m tests.benchmarks.without_sight
	$(BIN)/python -m tests.benchmarks.words

# PROFILE=FILE makes the overlay for another track. The circuit boards need KiCad.
hardware: $(INSTALLED)-dev
	$(BIN)/python -m hardware.rim
	$(BIN)/python -m hardware.parts $(if $(PROFILE),--profile "$(PROFILE)")
	$(MAKE) -f hardware/boards/Makefile

soak load match: $(INSTALLED)-dev micropython mosquitto
	$(BIN)/python -m tests.benchmarks.$@ $(ARGS)

page: $(INSTALLED)-dev chromium
	$(BIN)/python -m tests.benchmarks.page $(ARGS)

listening: $(INSTALLED)-dev $(VOICE) $(HEARING) .tools/voices/en_US-john-medium.onnx .tools/voices/en_GB-cori-high.onnx
	$(BIN)/python -m tests.benchmarks.listening $(ARGS)

# All that the goals need is asked for at once, so that whoever is not root is told of it once.
system-packages:
	@PYTHON="$(PYTHON)" tests/install/system_packages.sh python $(if $(filter test page listening,$(MAKECMDGOALS)),chromium espeak openssl flite espeak-ng)

# These two come from conda-forge unless the system has them. Debian 12 has no MicroPython, and its mosquitto package
# would start a broker at every boot, on the port that `silkref broker` wants.
unless_on_path = $(if $(shell PATH="$$PATH:/usr/sbin"; command -v $(notdir $(1))),,$(1))
micropython: $(call unless_on_path,$(MICROPYTHON))
mosquitto: $(call unless_on_path,$(MOSQUITTO))

# A download can fail by chance, so it is tried twice.
from_conda = PYTHONPATH=$(RATTLER) $(BIN)/python tests/install/conda_package.py $(@F) .tools/$(@F)
$(MICROPYTHON) $(MOSQUITTO): | $(RATTLER)
	@$(from_conda) || $(from_conda)

$(RATTLER): | $(INSTALLED)
	$(BIN)/pip install -q --target $@ 'py-rattler>=0.30'

$(RP2040JS):
	@tests/install/system_packages.sh npm
	npm install --prefix .tools/rp2040js --no-package-lock --ignore-scripts --no-audit --no-fund rp2040js@1.4.3

# On a system without apt, Playwright downloads the browser.
chromium: $(INSTALLED)-dev
	@{ command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || \
	  command -v google-chrome; } >/dev/null || \
	  $(BIN)/playwright install chromium

$(HEARING): | $(INSTALLED)-dev
	XDG_DATA_HOME=$(CURDIR)/.tools $(BIN)/silkref hearing

.tools/voices/%.onnx: | $(INSTALLED)-dev
	@mkdir -p $(@D)
	$(BIN)/python -m piper.download_voices $(basename $(@F)) --download-dir $(@D)

build/%.mpy: %.py $(INSTALLED)-dev
	@mkdir -p $(@D)
	$(BIN)/mpy-cross -march=armv6m -o $@ $<

$(INSTALLED): pyproject.toml | system-packages
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	@touch $@

$(INSTALLED)-dev: $(INSTALLED)
	$(BIN)/pip install -q -e '.[dev]'
	@touch $@

$(INSTALLED)-bench $(INSTALLED)-pico $(INSTALLED)-words: $(INSTALLED)-%: $(INSTALLED)-dev
	$(BIN)/pip install -q -e '.[$*]'
	@touch $@

$(STUBS): | $(INSTALLED)
	$(BIN)/pip install -q --target $@ 'micropython-rp2-stubs==1.29.*'
