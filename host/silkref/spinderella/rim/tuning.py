"""Every value by which the rim kit's calibration and locator are tuned.

No kit has been built, so all of them are assumed, or were chosen on simulated tables with seeds below 40000. After a
change, run `silkref trial --kit rim` and compare with docs/figures.md.

Lengths are in millimetres, fields in microtesla, moments in ampere square metres and angles in radians. A spread or an
error is one standard deviation. A cost is a negative log-likelihood, so costs add, and each 2.3 makes a thing ten times
less likely. A misfit is chi-squared for each number that was read, so it is about 1 or less while the model holds.
"""

# What the hardware guide and the datasheet say

PITCH_MM = 39.0
PITCH_SPREAD_MM = 3.0
SENSOR_HEIGHT_MM = 20.0  # A clip holds its sensor this far above the web.
SENSOR_SPREAD_MM = (25.0, 25.0, 3.0)  # A sensor is this far from the survey's guess, along x, y and z.
GAIN_SPREAD = 0.035  # Each axis's gain is off by this share.
NOISE_UT = 0.4  # This is for one axis in one sweep.
EARTH_UT = (
    48.0  # Where the earth's field is strongest, a small turn of a sensor adds its angle times this to each axis.
)
SWEEP_SKEW = 0.5  # Reading all the sensors takes about this share of the time between two sweeps, or less.
THREAD_MM = 175.0  # Spinderella would hang this deep with no gap between the brothers.
RISE = 0.8  # She rises by this share of the gap.
LEAST_DEPTH_MM = 25.0  # She rises no nearer to the web.
MAGNETS_SPREAD = (0.3, 0.3, 0.1, 25.0, 0.25, 0.5)  # These are in the order of `RimModel.magnets`.
STEEL_DEPTH_MM = 185.0  # If the table has a steel sheet, it is about this far below the web.
FLOOR_DEPTHS_MM = (115.0, 140.0)  # The ants' magnets are between these depths.
FEWEST_SENSORS_TO_CALIBRATE = 6
FEWEST_SENSORS_TO_PLAY = 5
LEAST_AXES_VOLUME = 0.1  # A stored sensor whose three axes span less than this is damaged.

# What the model leaves out, and so counts as noise

BROTHER_LEAN = 0.02  # A brother's magnets lean by this.
SPINDERELLA_LEAN = 0.12  # She leans by this, and an ant that she carries changes her strength by as much.
SPINDERELLA_SWING_MM = 4.0  # She is this far from where she should hang.
MODEL_ERROR = 0.008  # Any field may be off by this share, as the magnets are no points and the gains are not exact.
UNREST = 2.0  # While something moves, all four are this many times as large.
LEAST_NOISE_UT = 0.1  # No average is better than this.

# Stillness

BLOCK_SWEEPS = 8  # Sweeps are compared in blocks of this many, as one alone is too noisy to show a weak brother's move.
MOST_SWEEPS_AVERAGED = 64  # More would let drift into the average.
CHANGED_MISFIT = 2.2  # Noise alone makes two averages differ by this about once in a thousand times.
REST_SWEEPS = 20  # The locator takes the brothers to rest when so many sweeps agree.
REST_TOLERANCE_UT = 0.1  # Spinderella's swinging may change a resting field by this.
NOISE_LEARNING_RATE = 0.1  # The measured noise changes by at most half this share in a frame.
MOVING_SHARE = 0.65  # If more than this share of a frame's changes are large, something may be moving.
NOISE_RATE_WHILE_MOVING = 0.02  # Such a frame changes the measured noise only at this rate.
QUIETEST_UT = 0.2  # The noise is never taken to be less.

# The tour

TOUR_STOPS = 18
TOUR_REACH = 3  # The brothers are never more steps apart than the game allows.
TOUR_EDGE_BONUS = 1.5  # A stop beside the clips is as good as one that is this many dots further from earlier stops.
TOUR_SAME_GAP_COST = 0.3  # It is this many dots worse for each earlier stop with the brothers as far apart.
STOP_SWEEPS = 50  # A stop has lasted this many sweeps, which is about a second.
STOP_TOLERANCE_UT = 0.15  # The fields at a stop may still change by this.
SLIDE_CHANGE_UT = 1.5  # A slide changes a sensor's field by more than this.
SLIDE_SENSORS = 3  # It does so at this many sensors at least.

# Calibration: the first guess

SURVEY_MARGINS_MM = (30.0, 50.0)  # Sensors are tried this far outside the outer dots.
SURVEY_STEP_MM = 15.0  # The places that are tried are this far apart.
SPINDERELLA_SHARE = 0.35  # She is first taken to be this strong beside a brother.

# Calibration: the fit

STOP_NOISE_UT = 0.15  # This is the noise of a stop's average, and the drift during a tour.
STOP_ERROR_MM = 2.5  # A brother is this far from the dot that was named.
STOP_SHIFT_MM = 0.5  # The brother who is not asked to slide moves by this.
OUTLIER_MISFIT = 4.0  # An equation with this misfit counts half.
# There is one step of the fit for each of these, in which a field may be off by this share.
ADJUSTMENT_TOLERANCES = (0.3, 0.3, 0.2, 0.1, 0.1, 0.05, 0.05, 0.03, 0.03, 0.02, *[0.01] * 6)
ADJUSTMENT_STEP_MM = 12.0  # No step moves a sensor or a brother further.
AXES_STEP = 0.2  # No step changes any part of a sensor's axes by more.
DAMPING = 1e-4  # This keeps the equations solvable when hardly a stop fits.
BUILDER_EXCHANGED_COST = 5.0  # The builder has taken Parker for Peter.
STOP_CORRECTIONS = 2  # The stops that do not fit are looked for elsewhere on the web at most so many times.

# Calibration: refusals

LEAST_TYPICAL_SWING_UT = 5.0  # The tour changes a typical sensor's field by at least this.
LEAST_SWING_SHARE = 0.04  # A sensor with less than this share of the typical change feels nothing.
WRONG_STOP_MM = 15.0  # A brother who is further from his dot was not on it.
MOST_WRONG_STOPS = 3  # A brother who is slid to a wrong dot stays there for two stops.
MOST_SPOILT_STOPS = 2  # So many stops may fit no places at all, and are left out.
ROUGHLY_FITTING_MISFIT = 30.0  # A stop or a socket that fits worse than this does not fit at all.
FEWEST_FITTING_STOPS = 4  # If fewer stops fit even roughly, the tour that was made was another.
WORST_SOCKET_MISFIT = 3.0  # Every socket must fit as well as this.
LOOSE_CLIP_RATIO = 2.5  # If one socket's misfit is this many times any other, the fault is that clip's.
LEAST_CLIP_SPACING_MM = 40.0  # Two sensors that are nearer together say little more than one.
WEAKEST_BROTHER = 0.06  # A clamp of two 6 x 2 mm discs has about 0.11, which counts as 0.08 on the widest web.

# Locating: how well calibration knows the table

CALIBRATED_MAGNETS_SPREAD = (0.01, 0.01, 0.005, 3.0, 0.03, 0.3)  # The first two are shares of the brothers' strengths.
CALIBRATED_ZERO_UT = 0.3
WARMED_UT = 0.7  # On another day, or warmer, a zero has moved by this.
CALIBRATED_SHIFT_MM = 0.7
CALIBRATED_TURN = 0.01
GAIN_ERROR = 0.03  # A calibrated gain is off by this share.
ANYWHERE_MM = 100.0  # This is the spread of a place of which nothing is known.

# Locating: what happens between two rests

# A brother stays, is nudged or slides. Each has the spread of his movement, and its cost.
MOVEMENTS = ((0.3, 0.0), (4.0, 2.0), (60.0, 0.5))
ANT_MOVED = 0.025  # This much moment comes or goes on the racetrack.
ANT_LEAN = 0.3  # This share of that moment is sideways.
FLOOR_GRID = 7  # The racetrack is sampled at this many places each way.
NUDGED_UT = (0.2, 0.2, 0.05)  # The earth's field changes by this along x, y and z, as the game is nudged.
CLIPS_CREEP = 0.01  # The clips move by this share of CLIPPED_ON, which lets an error in them heal.
MAGNETS_CREEP = 0.001  # The magnets change by this share, as they warm.
DRIFT_UT = 0.02  # A zero wanders by this in a second, and by the square root of the time.

# Locating: the fit

MARGIN_MM = 25.0  # A brother is at most this far outside the outer dots.
LEAST_GAP_MM = 22.0  # Their figures keep the brothers this far apart.
ROUGH_STEPS = 3  # While something moves, a fit takes at most so many steps.
ROUGH_STEP_MM = 6.0  # It ends sooner if a step is shorter than this.
FINE_STEPS = 6  # This and the next are the same for a fit at rest.
FINE_STEP_MM = 1.5
LONGEST_STEP_MM = 25.0  # A longer step is cut short, as the model is not linear so far.
UNFINISHED_STEP_MM = 3.0  # The last step adds the square of its excess over this to chi-squared.
HOPELESS_MISFIT = 6.0  # A fit that is worse than this is given up, unless it is making progress.
LEAST_PROGRESS = 0.6  # A step that cuts the misfit to this share is progress.
SUSPECT_MISFIT = 1.8  # A sweep that fits worse than this is not followed until a diagnosis has found nothing better.
LIFTING_SIGMAS = 3.0  # A sweep is suspect too if a brother seems weaker by this many standard deviations.
LIFTED_SIGMAS = 5.0  # Beyond this, he is not followed even if the diagnosis has found nothing better.
JUMP_MM = 13.0  # The square of a step over this is added to a sweep's misfit.
MISFIT_NOISE = 0.7  # After a diagnosis, the sweeps may fit this much worse than its best fit did.
WORST_MISFIT_IN_HAND = 10.0  # A lifted brother's magnets are in flight, so the fields may fit as badly as this.
GOOD_MISFIT = 1.2  # Up to this, no other account of the fields is looked for.
WORST_MISFIT = 2.5  # Beyond this, a fit is not believed.

# Locating: learning

SLID_MM = 20.0  # A brother whose place was less certain than this has slid, and has probably been put on a dot.
PLACING_ERROR_MM = 4.0  # He then rests this far from its middle.
BETWEEN_DOTS_ODDS = 0.2  # These are the odds that he rests on no dot.
LEARNING_STEP_MM = 20.0  # While the clips are being learnt, a slide teaches something each time that it goes this far.
# These places of Peter and Parker, in pitches from the middle of the web, are the hardest to find.
HARDEST_PLACES = ((-0.5, -0.5, 0.5, -0.5), (0.5, 0.5, 0.5, -0.5))
FORGETTING = 0.1  # After the first fit of new clips, this share of CLIPPED_ON is made unknown again.
FORGETTING_DECAY = 0.85  # After each further fit, this share as much is forgotten.
# The clips are known well enough when the brothers can be found to within the first of these. As the first estimates of
# that are hopeful, the limit only widens, by the second, with each fit that is learnt from.
TRUSTED_BLUR_MM = 4.0
TRUSTED_BLUR_GROWTH_MM = 0.07
FORGOTTEN_PLACE_MM = 8.0  # After the first fit, a resting brother may be this far from where it put him.

# Locating: the brothers' names

SURE_COST = 7.0  # The names are sure once the other way round costs this much more.
UNSURE_COST = 2.0  # They stay sure until it costs only this much more.
RIVAL_KEPT_COST = 20.0  # A rival that costs this much more than the best is dropped, and starts again from the best.
EXCHANGED_COST = 10.0  # The brothers have changed places unseen.
MERGED_EXCHANGED_COST = 6.0  # They have done so while the fit had them closer together than they can be.

# Interference: what may have happened, and its cost

LIFTED_COST = 5.0  # One brother or both are off the web.
OTHER_LIFTED_COST = 20.0  # One is put back just as the other is lifted.
HELD_HEIGHTS_MM = (15.0, 35.0, 60.0, 100.0)  # A lifted brother is first held at these heights.
HELD_ASIDE_MM = 12.0  # He is this far aside from the place that he left.
HELD_LEAN = 0.4  # He leans by this.
CARRIED_HEIGHTS_MM = (25.0, 60.0, 120.0)  # He may then be carried anywhere over the web, at these heights.
CARRIED_COST = 8.0  # This is added if he is.
FURNITURE_MOMENT = 0.3  # The steel under a game that has been moved is like one magnet as strong as this.
FURNITURE_DEPTH_MM = 250.0  # That magnet is this far below the web.
FURNITURE_WIDTH_MM = 700.0  # It is anywhere in a square as wide as this.
UNDISTURBED_COST = 1.0  # A disturbance that was learnt has gone again.
STACK_MOVED = 0.08  # This much moment comes or goes with a stack of strong ants.
STACK_COST = 1.5
ANTS_REARRANGED = 0.25  # This much comes or goes when all the ants are put back for a new game.
REARRANGED_COST = 3.0
# The earth's field changes by this along x, y and z when the game is moved. Half a turn can change it by 120.
TURNED_UT = (50.0, 50.0, 3.0)
TURNED_COST = 2.5
FALLS_ASIDE_MM = 15.0  # Spinderella lands this far from beneath Peter.
FALLEN_COST = 4.5  # It is low, as little tells her fall from an ant's move.
STAYED_MM = 8.0  # If neither brother is further than this from where he last rested, the two rests are compared.
FALL_EVIDENCE = 5.0  # She has fallen if any other account of the change between them costs this much more.
HANGING_EVIDENCE = 2.0  # This is enough to show that she hangs again.
CATCH_MOVED = 0.03  # This much moment comes or goes beneath Peter with an ant that she catches.
CATCH_DEPTHS_MM = (60.0, 85.0, 110.0, 135.0)  # That ant hangs at about one of these depths.
CATCH_COST = 1.0
WITH_AN_ANT_COST = 1.5  # An ant was moved just as she fell.
ANYTHING_COST = 5.0  # Something other than she or the ants has changed the fields between the two rests.
HUNG_COST = 0.5  # She has been hung up again, which is likely once the players have been told.
LYING_ELSEWHERE = 0.3  # This share of her may have lain anywhere, as Peter may have slid since she fell.
BUMPED = (6.0, 0.15)  # A bumped clip shifts and turns by these.
BUMPED_COST = 10.0
BUMPS_TRIED = 2  # So many clips are suspected.
CLIPPED_ON = (2.5, 0.07)  # Each clip is off by these when the kit is clipped on again.
MOVED_WITH_ITS_CLIPS_COST = 10.0  # The game was moved since calibration, and the clips stayed as they were.
CLIPPED_ON_IN_PLAY_COST = 20.0  # The kit was clipped on again while the locator ran.
# That is less when the belief is in doubt: by the first of these after each surprise, and by the second when both
# brothers have been off the web. A share of the doubt outlasts each good fit.
SURPRISE_DOUBT = 8.0
PACKED_AWAY_DOUBT = 25.0
LASTING_DOUBT = 0.7
STRAY_COST = 16.0  # A phone or a magnet has come near.

# Interference: searching

SEARCH_STARTS = 3  # So many pairs of dots are fitted from.
SEARCH_NOISE_UT = 0.5  # A field may be off by this, beside the share that follows.
SEARCH_ERROR = 0.2  # A brother who is off his dot changes a field by this share.
STRAY_REACH_MM = 180.0  # A stray magnet is looked for up to this far outside the outer dots.
STRAY_GRID = 9  # The first grid has this many places each way.
STRAY_HEIGHTS_MM = (-150.0, -50.0, 10.0, 70.0, 150.0)  # It has these heights.
STRAY_REFINEMENTS = 5  # The grid is then made finer so many times.
STRAY_SHRINKING = 0.55  # Each time, its step shrinks to this share.
STRAY_MOMENT = 2.0  # A stray magnet is hardly stronger than this.
STRAY_SLACK_MM = 10.0  # Meanwhile, the brothers may be this far from where they were last seen.
STRAY_TOLERANCE = 0.1  # A field may be off by this share of its change.
STRAY_ERROR_MM = 15.0  # The magnet is this far from where it is found.
STRAY_UNEVEN = 0.03  # Its field differs from a dipole's by this share.

# Interference: timing

FITS_FOR_A_SWEEP = 1  # A single sweep leaves time for this many fits of a diagnosis.
FITS_FOR_AN_AVERAGE = 40  # An average comes seldom, and leaves time for a whole diagnosis.
PATIENCE_MS = 600  # For this long the last places are kept, as a hand that lifts a brother upsets the fit too.
SETTLED_MS = 2500  # A disturbance that has stayed as it is for this long is learnt.
STRONGEST_LEARNT_UT = 60.0  # A magnet that changes a field by more than this is not.
HOPELESS_MS = 30_000  # If nothing has explained the fields for this long, a calibration is needed.
HOPELESS_AT_START_MS = 4000  # This is long enough if they have never made sense.
