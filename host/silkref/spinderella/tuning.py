"""Every value by which the referee is tuned, in the order of its three stages.

No board has been built, so all of them are assumed, or were chosen on simulated games. After a change, run
`silkref trial` and compare with docs/figures.md.

A cost is a negative log-likelihood, so costs add, and each 2.3 makes a thing ten times less likely.
"""

# Tracking: how long the hands have rested

STOPPED_MS = 1500  # This is longer than it takes to notice an overshoot and come back.
LASTING_MS = 6000  # This is longer than it takes to feel a piece, or to count on.

# Tracking: which brother has slid

SLIDE_MS = 500  # A step takes no longer than this.
SETTLING_MS = 370  # A brother needs this long from reaching a dot to being still on it.
BLINK_MS = 650  # Within this time, one brother can leave a dot and the other settle on it.
CLOSE_PASS_MS = 70  # A dot that is taken again this soon after a slide beside it may only have been stirred.
AT_ONCE_MS = 140  # This is too short for one hand to move on to the other brother.

# Tracking: a brother who is off the middle of a dot. A field of 1 makes a dot occupied.

WEB_FIELDS_FRESH_MS = 1100  # It covers two frames, and a slide across a dot between them.
WEB_FIELDS_STILL = 0.2  # Two frames agree if no field has changed by this share of itself plus the offset.
WEB_FIELDS_STILL_OFFSET = 0.3  # It keeps the noise of a weak field from counting as a change.
UNIT_FIELD_MM = 17.0  # A brother at this distance from a sensor gives a field of 1.
SENSOR_OFFSET_MM = 2.5  # Each of a dot's two sensors lies this far from its middle.
NEAREST_MM = 9.0  # Any closer, a brother is no dipole, so the model's field stops growing.
STRONGEST_FIELD = 4.0  # Any stronger field says only that he is near.
WORST_DOT_MISFIT = 1.5  # One dot counts no more than this, as his field passes through zero right beside him.
WEB_NOISE = 0.05  # Noise adds this much to a field's magnitude.
WEAKEST_ON_THE_WEB = 0.16  # Even over a crossing he gives one dot this much. With less, he is off the web.
CENTRED_MM = 11.0  # Within this distance of a dot's middle, he is on it.
OFF_DOT_GRID = tuple(eighth / 8 for eighth in range(-6, 7))  # These offsets from a dot are tried, in pitches.
OFF_DOT_FIT_ROUNDS = 2  # Each brother's field reaches the other's dots, so the two are fitted in turn.

# Tracking: the rim's fixes. Distances are in pitches, and a pitch is 35 to 43 mm. `rim/tuning.py` tunes the fit itself.

RIM_REACHES_DOT = 0.36  # This allows for a sloppy hand and the fit's own error, and no diagonal slide clips it.
RIM_LEAVES_DOT = 0.43
RIM_OFF_CENTRE = 0.28  # A guided player is asked to centre a brother who is further out than this.
RIM_MOVED = 0.1  # A smaller change is noise.
RIM_STILL_MS = 350
RIM_GRACE_MS = 1500  # Shorter interference, as from a brother who is put back, is waited out in silence.
RIM_FALLEN_GRACE_MS = 800  # Her fall is told sooner, before a floor can take her for an ant that has moved.
OUT_OF_REACH = 0.45  # A brother is stopped once he has slid this far towards a dot that is too far from the other.
OUT_OF_REACH_BOTH_MOVING = 0.75  # This holds instead while the other is between the dots too, and may be following.
NEARING_A_DOT = 0.62  # He must also be this near that dot. One who is knocked into the middle of four dots is not.

# Tracking: whether the floor is at rest

READINGS_FOR_A_VIEW = 2  # This many readings must agree before the floor is judged.
READINGS_AVERAGED = 4  # More than these would not sharpen the view.
RESTLESS_VARIANCE = 4.0  # A space with this many times the usual variance has a hand over it.
CHANGED_SIGMAS = 5.0  # A field that has moved by this many standard deviations has changed.
SWING_SHARE = 0.1  # The field beneath Spinderella may change by this share, as she swings.
LEAST_VARIANCE = 1e-6  # It stands in for a variance of zero.

# Inference: the fields of the pieces. A field of 1 is that of an ant in the middle of its space.

ANT_HEIGHT_MM = 9.0
BARK_HEIGHT_MM = 20.0
SENSOR_DEPTH_MM = 2.7  # The floor's sensors lie this far beneath the track.
PLACING_ERROR_MM = 8.0  # A piece stands up to this far from the middle of its space.
# Each of these three is the lowest and the highest mean field, and the greatest tilt.
GROUND_ANT_FIELD = (0.25, 1.15, 0.5)
BARK_FIELD = (-0.75, -0.4, 0.12)
NUDGED_ANT_CHANGE = (-0.3, 0.3, 0.25)
ANT_MOMENT = 508.0  # An upper ant's field is this over the cube of its height above the sensors.
ANT_MOMENT_RANGE = (0.85, 1.15)  # Its magnet is between these times as strong as that.
OFF_CENTRE_LOSS = 1.3  # Its field falls by this times the square of its placing error over its height.
BARK_MOMENT = -5500.0  # At other spaces, the bark's field is this over the cube of its distance.
BARK_FELT_WITHIN = 3  # Further away than this many pitches, that field is lost in the noise.
BARK_NEARBY_RANGE = (1.5, 0.6, -0.25)  # These times that field are its lowest and highest mean, and its tilt.
SPINDERELLA_MOMENT = 3200.0  # This is the strength of her magnet, as a dipole.
SPINDERELLA_MAGNET_MM = 1.5  # Her magnet's middle is this far above her lowest point.
SPINDERELLA_RISE = 0.65  # She rises by this share of each millimetre by which the brothers part.
SPINDERELLA_HEIGHT_ERROR_MM = 11.0  # She hangs up to this much higher or lower than that.
SPINDERELLA_SLACK = 0.15  # Her field may be off by this share of its greatest value.
SPINDERELLA_SLACK_BENEATH = 0.3  # Right beneath her, it may be weaker by this share.
SPINDERELLA_TILT_SLACK_BENEATH = 2  # Right beneath her, the tilt has this many times the slack.
SPINDERELLA_TILT_TAIL = 0.5  # The tilt's tail is this share of the field's.
SPINDERELLA_TAIL = 0.35  # This share of her field is added to the noise, as a little lower she is far stronger.
SPINDERELLA_SWAY = 0.02  # While she hangs still, her field varies by this share.
FALLEN_FIELD = 2.0  # No stack of ants gives either sensor this much.
FALLEN_MARGIN = 3  # A field that could still be right must also be this many times what she gives while hanging.
DROPPED_CHANGE = 0.2  # Her fall changes the mean and the tilt beneath her by at least this much, together.
FULL_SCALE_FIELD = 4.0  # A sensor is clipped above this, and tells nothing.

# Inference: how well the floor fits a position

DRIFT = 0.04  # A sensor's zero is this far out, as the board may have learnt it beside the bark.
OLD_ZERO_DRIFT = 0.05  # It is this far out until the board has seen the space bare.
CREEP = 0.0015  # It has moved this far since the last view.
WRONG_SIGMAS = 4.0  # A field that is this many standard deviations out cannot come from the expected pieces.
WORST_SPACE_COST = 30.0  # One hopeless space must not drown the evidence of the others.
# This is how often what stays on a space is left alone, is nudged, or is picked up and put back.
ODDS_IF_PILE_UNCHANGED = (0.97, 0.01, 0.02)
ODDS_IF_PILE_COVERED = (0.99, 0.0097, 0.0003)  # Hands may shift the bark, but hardly ever an ant that is under it.
ODDS_IF_PILE_CHANGED = (0.7, 0.27, 0.03)

# Inference: how players slide the brothers

TOGETHER_MS = 400  # Two arrivals within this time were made with both hands.
CLIPPING_MS = 150  # A dot that is left again within this time was only clipped on the way to another.
OVERSHOOT_COST = 1.0  # A brother slid a dot too far, and came back.
SLIDING_ON_COST = 2.0  # He passed over a dot that was not where he was going.
OTHER_HAND_FIRST_COST = 0.5  # Of two slides made together, the later was meant as the first.
IDLE_SLIDE_COST = 2.5  # A slide is part of no move.
ASTRAY_COST = 11.0  # A brother stands where no legal move has put him.
STAYING_COST = 1.5  # After a catch the brothers are far enough apart already, and neither moves.
PULLING_COST = 1.5  # A pull-apart is under way.
PAUSED_PULL_COST = 6.0  # It rests on its way while steps are owed, so the slides are more likely those steps.
MAX_COUNTED_PAUSES = 2  # With more, a slow pull-apart would be less likely than a foul.
UNCOUNTED_PULL_COST = 9.2  # A pull-apart is complete, and the hypothesis has not counted it.
AWAITING_AN_ANSWER_COST = 3.0  # The brothers were pulled apart before the players said that she caught.

# Inference: catches. Each pair is the cost of a catch and that of a miss.

CATCH_COSTS = ((0.2, 1.6), (1.8, 0.2), (4.0, 0.0))  # These hold if she should fall short by no, one or two ants.
OUT_OF_REACH_COSTS = (8.0, 0.0)

# Inference: slips on the track

SLIP_COST = 9.5  # Hands have done one wrong thing on the track.
MISCOUNT_COST = 7.5  # An ant has gone too few or too many spaces, which is commoner than other slips.
STUCK_ANT_COST = 1.0  # An ant that Spinderella has passed low over has stuck to her.
PREY_LEFT_COST = 1.0  # A catch has been told, and the ant is still where she caught it.
ODDITY_COST = 3.5  # This is added for each further thing that is wrong with a slip.
STILL_IN_HAND_ODDITIES = 2  # A piece is still in somebody's hand although the next roll has been made.
STILL_AT_IT_BONUS = 7.0  # This favours a slip that may be a legal move under way, until the hands have long rested.
LEFT_OFF_COST = 2.5  # By then, a piece that is still missing has more likely gone along with another.
FORGETTING_COST = 6.0  # The players have rolled with part of the last turn left undone, or after a win.
SLIP_REACH_BEYOND_THE_DIE = 2  # An ant is carried at most this many spaces further than the die can show.
SLIP_BASES = 10  # A slip may follow this many of the likeliest hypotheses, beside those that were announced.
RIVAL_SLIP_COST = 6.0  # A repair has to allow for any slip that costs less than this much more than the likeliest.
SUSPECTED_SLIP_COST = 13.0  # After the repair, the players confirm the piles that a slip within this would have left.
RULED_OUT_COST = 8.0  # They need not confirm a pile that fits its space this much better than the slip's would.
BENEFIT_OF_THE_DOUBT = 7.0  # A foul must fit this much better than a whole legal turn that no space contradicts.
BENEFIT_OF_A_QUESTION = 10.0  # This holds instead with people at the table, who are asked about any nearer foul.
UNFELT_COST = 3.0  # The floor does not rule out a slip that fits it worse by less than this.
EXCUSE_COST = 11.0  # Before a roll is called early, the players are asked about any legal turn within this of the best.
FELT_LEVELS = 2  # An ant that stands higher in a stack than this, or on the bark, can come and go unfelt.
SWEPT_SPACES = 3  # With this many spaces wrong, the whole track is put back.

# Inference: rival hypotheses

DOUBT_COST = 4.6  # A rival that costs this much more than the best is 100 times less likely, and not worth a question.
KEPT_COST = 12.0  # Later evidence may yet revive a rival, so it is kept up to this.
DENIED_COST = 1.5 * DOUBT_COST  # Players err too, so a rival that their answer denies is kept, just out of doubt.
REVISING_COST = 1.5  # A hypothesis takes back what has been announced.
REVISING_AFTER_A_DETOUR_COST = 8.0  # It does so although a brother who was pushed out and back explains a lost ant.
REVISING_TO_OBJECT_COST = 8.0  # It takes back a step or a catch, and something is wrong with the table all the same.
IGNORING_A_REPAIR_COST = 12.0  # The hands have done something else than the repair that they were asked for.
OTHER_BARK_ORDER_COST = 8.0  # It has a move and the bark's in another order than the floor showed.
MAX_RIVALS = 6  # At most this many games are carried over a roll.
MAX_PILES_OFFERED = 4  # A question about a suspected foul offers at most this many piles.
MAX_ROUNDS_WITH_RIVALS = 2  # After these, only rivals that are worth a question are kept.

# Inference: what the referee may have got wrong. These order its questions, beside a miscount at 1 for each space.

OTHER_COLOUR_COST = 1.5  # The ant that left the start had another colour.
OTHER_START_COST = 6.5  # An ant left the start unseen, or went back to it. Every miscount of a die is likelier.
OTHER_BARK_COST = 3.0
OTHER_EXCHANGE_COST = 7.0  # Two ants on the track have each other's place.

# The referee

ROLL_WAIT_MS = 3000  # A roll waits this long for the floor to show how the last turn ended.
MAX_RETURNS_TO_A_REPAIR = 2  # If other repairs lead back to one this often, the piles are checked one by one.
GUIDED_PAUSE_MS = 750  # By then the board has said so if a guided brother has stopped short of a dot's middle.
MAX_NUDGES = 10  # More instructions to centre a brother on the right dot would mean that the fields mislead.
# A guided brother is heard within this many pitches of his dot, by a blip that comes faster as he gets nearer.
HEARD_WITHIN = 0.8
BLIP_MS_PER_PITCH = 400
SHORTEST_BLIP_GAP_MS = 90
CENTRED = 0.15  # Within this many pitches there is a tick instead. It is not repeated until he has been twice as far.
# A way back for the brothers counts these as so many steps, for each pair of dots that it passes through.
TOO_FAR_STEPS = 1000
TOO_LOW_STEPS = 100
