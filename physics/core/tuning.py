"""Every tuning constant of the engine. A *size* is the least extent of the smaller moving body of a pair."""

GRAVITY = 9.81  # m/s²
GRAVITATION = 6.6743e-11  # N·m²/kg²
STEP_RATE = 60  # steps in a second of watching, and by default in a simulated one
STEP = 1.0 / STEP_RATE

# Collision
MARGIN = 0.02  # sizes: surfaces this close get a contact before they touch
SLACK = 0.02  # sizes: extra room in a swept box, so that it usually lasts the whole step
SPEED_SLACK = 0.2  # and this share of the distance that its body will go
AXIS_LEAD = 1.5  # how many times more spread an axis needs to replace the last sweep's
STRIP_SHAPES = 100  # at the least, for each strip of a sweep
STRIP_WIDTH = 3.0  # mean widths of the moving shapes' boxes, at the least
SLOP = 1e-4  # sizes: overlap that is left alone, so that resting contacts stay in touch
AXIS_BIAS = 5e-4  # sizes: how much better an axis must be to replace a preferred one
SAME_DIRECTION = 0.999  # cosine above which an edge contact is treated as the face contact beside it
TOUCH = 2e-5  # sizes: near enough to the moment of touch
ADVANCES = 20  # most moves toward the moment of touch, for one pair
FLUSH = 1e-3  # sizes: a static neighbour no higher than this is a seam, not a step
MATCH_DISTANCE = 0.1  # sizes: a new point this near an old one inherits its force
MESH_PATCHES = 6  # most contact normals between one body and one mesh
MAX_HULL_VERTICES = 64  # hull against hull tries every pair of edges, so the cost grows as its square
SAME_NORMAL = 0.9  # cosine above which a rebuilt contact keeps the forces of the old one
SAME_PLANE = 1.0 - 1e-9  # cosine above which two triangles are flat with each other
PARALLEL = 1e-10  # squared sine below which two edges give no axis
LYING = 0.05  # sine below which an edge or a round side lies along a contact
CAP_TILT = 0.7  # cosine above which a cylinder shows a direction its cap, not its side
LEVEL_CAP = 1e-3  # sine below which a cap has no lowest point
STANDING = 0.99  # cosine above which a cylinder stands on its cap, and doesn't roll
CAP_CORNERS = 16
RIM = 0.02  # sizes by which a cylinder is shrunk, so that touching ones still have nearest points
GJK_ROUNDS = 48
GJK_TOUCH = 1e-7  # sizes: a smaller gap gives no trustworthy direction, so EPA finds the normal
EPA_POINTS = 96  # most corners of its polytope
EPA_TOLERANCE = 1e-9  # sizes
GRID_CELL = 2.0  # mean widths of the moving shapes' boxes
NOTICED_JUMP = 0.25  # sizes: with no continuous detection, a move that the debugger points out
GAP_WEIGHT = 10.0  # in choosing four points, a millimetre of gap counts against so many of spread
TOUCH_BONUS = 0.5  # sizes of spread that touching is worth on a mesh, whose bumps bear a body inside its outline
IN_TOUCH = 10.0 * SLOP  # sizes: points with no more gap than this are taken to touch
ON_RIM = 0.005  # sine of the tilt from which a cylinder's cap rolls on its rim
RIM_TURN = 0.1  # rad that the touching point may run round that rim in one slice
QUERY_TOUCH = 1e-9  # m
QUERY_ROUNDS = 64
ROUNDING = 1e-12  # m: a length that rounding alone can make
CLEAR_OPACITY = 0.3  # the pointer looks past a body that is fainter than this
REUSE_TRAVEL = 1e-4  # sizes that one body may travel against another before their contact is built again
MOST_PAIRS = 100_000  # of overlapping boxes in a world, and PAIRS_EACH more for each shape
PAIRS_EACH = 20

# Slices of a substep
TICKS = 1 << 16  # in a substep. A slice is a power of two of them
HARD_HIT = 0.5  # sizes closed in one slice; a harder hit is cut short, so that the struck body looks ahead
STICKY_HIT = 0.01  # the same for a sticky body, which should stay where it hits
SPRUNG_HIT = 5e-4  # the same for a bounce in an island with a spring
JOLT_TURN = 0.1  # rad that a hit on a jointed island may turn its smallest link, in the slice of the hit
SPIN_TURN = 0.2  # rad that a touching or jointed body, or a rod, may turn in one slice
TAUT_TURN = 1.0  # rad of its own vibration that a link under tension may go through in one slice
TRACK_TURN = 0.05  # rad that a track may turn under a body in one slice
TRACK_TRAVEL = 0.05  # sizes that the body may go in one, however sharp the turn
TENSION_MEMORY = 0.7  # from slice to slice, or a short slice and a long one would take turns
SPRING_TURN = 0.12  # the same for a spring, whose energy then ripples by (ωh)²/3
FORCE_TURN = 0.01  # the same for an orbit, or for the motion under a formula of place or velocity
UNFOLLOWED_TURN = 0.3  # and from which, in the shortest slice, the lab warns
CURVING_SHARE = 5e-5  # of an island's kinetic energy, for each constraint: the most work that looking ahead should do
MISSED_ARC = 1e-3  # sizes: if looking ahead leaves an anchor farther astray, the next slice is halved
RECOVERY = 1.03  # and may then grow by this factor in each slice
UNEVEN = 30.0  # ratio of masses from which an island's joints are watched for a surge of force
SURGE = 0.2  # share of itself by which a joint's force may then change in one slice
SURGE_MEMORY = 0.85  # of that rate, from slice to slice: at the very peak the force is not changing at all
WHIP_BENDING = 2e-3  # of the kinetic energy: and the most work that looking ahead should then do
CALM_ACCELERATION = 30.0  # m/s²: a force that gives the lighter side less is too small to count
MOST_SLICES = 256  # for a lasting reason; a whip may have as many again in a step, of any length
MOST_HIT_SLICES = 1024
SLICE_BUDGET = 4096  # slices × constraints of one island, in a substep
ORBIT_BUDGET = 8192  # slices × attracting bodies
FEWEST_SLICES = 4  # that any island may have for a lasting reason
FEWEST_HIT_SLICES = 16

# A body with three different moments of inertia turns in pieces
TUMBLE_TURN = 0.1  # rad in each
TUMBLE_PIECES = 32

# effort: fast
FAST_SLACK = 0.06  # sizes: the most room to spare that a box may have, and be kept for another step
FAST_TOUCH = 0.01  # in place of TOUCH
FAST_REUSE_TRAVEL = 0.04
FAST_TOLERANCE = 3e-3  # of the island's greatest speed, added to TOLERANCE
FAST_BUDGET = 400  # passes × constraints of one island, in a solve
FAST_FEWEST_PASSES = 2
FAST_JOINT_PASSES = 8  # with joints: a chain bends as h² over its passes, and a fast substep is twice as long
FAST_JOINT_SLOP = 0.02  # of a gap, and not of a twist, which a long chain would add up
FAST_BEND = 3e-4  # rad: a tree with a joint twisted farther is solved exactly
FAST_ARM = 10.0  # sizes: an island with a longer arm to an anchor is never hurried
FAST_STRAIN = 0.1  # sizes of overlap from which an island is solved exactly after all; and OPEN_JOINT's stand-in
FAST_GAP = 0.05  # sizes of joint gap from which it is
FAST_TAUT_TURN = 1.4  # the vibration would grow from 2
FAST_STEADY = 0.2  # of SLEEP_SPEED: a slower steady creep is the solver's, and may sleep
FAST_IMPACT_GROUP = 8
FAST_IMPACT_PASSES = 8
AGITATION = 0.5  # m/s: an island whose fastest body moves like this has half of FAST_BUDGET

# Solver
TOLERANCE = 1e-5  # m/s: an island has converged when a pass changes no velocity by more
FINE_TOLERANCE = 1e-3  # sizes a second, where that is less
RELATIVE_TOLERANCE = 1e-4  # of what the first pass changed, where that is more
FEW_LOOPS = 8  # an island's *crowd* is how many more contacts it has than bodies, beyond these
CROWDED_TOLERANCE = 0.08  # of the tolerance, added by each pass for each of the crowd
STIRRED_TOLERANCE = 2e-6  # of the spread of its speeds, times the crowd squared, where that is more
MOST_STIRRED = 0.2  # of that spread
UNSTIRRED = 0.1  # m/s of it that don't count
LOOSEST = 3e-3  # sizes in a substep: the most that this may allow
MOST_PASSES = 128
PASS_BUDGET = 8000  # passes × constraints, after which an island may stop once its errors stay within SLOP
FEWEST_PASSES = 3
HASTEN_FROM = 4  # the pass from which joints that haven't converged are helped along
TREE_JOINTS = 8  # from which an island's joints are solved as a tree, if they are one
LOST_PIVOT = 1e-13  # of a row's own inverse mass: what is left of it by the other rows is then only rounding
SUSPECT = 1e-3  # sizes in a substep: a solve that ends with a greater residual has its energy checked
WILD_GAIN = 0.1  # of the kinetic energy: if it has added more, it starts over
NOTICED_TURN = 2e-5  # rad in a slice: less than this leaves levers and inertia tensors as they were
LOOKS_AHEAD = 4  # most times that a substep's joints predict where their anchors will be
MOST_BENDING = 0.02  # of an island's kinetic energy: the most work that looking ahead may do in a slice
FOLLOWED_TURN = 0.7  # rad in a slice: what turns farther is past predicting, and is only held where it is
CREEPING_SPEED = 1e-4  # m/s: a slower slip has no direction worth sharing friction by
SLIDING_SPEED = 0.01  # m/s: a new contact that slips faster starts with sliding friction
AT_FRICTION_LIMIT = 0.9997  # of μ × the load: friction this great is sliding

# The direct solver
STALL_CHECK = 8  # the first pass after which convergence is judged; then at twice as many, and so on
PASS_COST = 400.0  # of a pass over one block, in multiplications of a factoring
TIE_COST = 600.0  # of the rest of a Newton step, for each contact or joint
DIRECT_BUDGET = 6e7  # for one solve
USUAL_JOINT_STEPS = 5  # of Newton's method, in an island of joints alone
USUAL_CONTACT_STEPS = 20
MOST_NEWTON_STEPS = 1000
BOLD_STEPS = 8  # in each round
EASING = 1.1  # of the tolerance, with each step after those
MOST_ROUNDS = 24
ENOUGH_ROUNDS = 10  # once the error is small enough to bear
PENALTY = 300.0  # masses of the whole island. A round leaves about 1 / this of the error
MOST_PENALTY = 1e11  # effective masses of the row: past this, rounding spoils the matrix
SLOW_ROUND = 0.1  # share of the error that a round may leave, before the penalty is raised
STUCK_ROUND = 0.5  # and before a small error is taken to be beyond mending
PENALTY_GROWTH = 30.0
PENALTY_RAISES = 2
LIMIT_TOLERANCE = 1e-4  # of a friction limit
LINE_SEARCHES = 24
LINE_TOLERANCE = 1e-3  # of the slope at the start
LEAST_FORCES_UP_TO = 64  # constraints in an island
LEAST_PENALTY = 1e5  # in finding them
LEAST_SHARE = 1e-3  # of that, for friction and joints
DEEP = 2e-3  # sizes of overlap or joint gap, from which a stalled split impulse is worth helping
STALLED_PUSH = 0.25  # share of the first pass's move that the split impulse's last still makes

# The textbook's integrators
INSTANT = 1e-5  # of a slice: a kick this short measures the forces at one moment

# Forces by formula
MIDPOINT_ROUNDS = 12
MIDPOINT_TOLERANCE = 1e-12  # of the change of velocity
NUDGE = 1e-6  # sizes, or sizes a second: for finding how fast a force changes
LAST_MASS = 1e-3  # share of its mass at which a body has burnt out
SAME_MOMENT = 1e-3  # steps: an event this near to the end of one doesn't split it

# Tracks
FOOT_ROUNDS = 30  # in finding the nearest point of a curve
FOOT_TOLERANCE = 1e-13  # of a piece
PROBE_ROUNDS = 12  # in finding the deepest point of a rim or an edge
PROBE_TOLERANCE = 1e-9  # rad
SHARP = 1e12  # 1/m: the curvature of a track's edge
TIGHTEST_FIT = 0.02  # of a hollow's radius: the least room that a ball in it is taken to have
ROCKING = 1e-4  # 1/sizes: a gentler hill is flat to an edge that lies on it
THREADED = 0.7  # cosine above which a rod goes through a pipe, and not across its end

# Ropes
TANGENT_ROUNDS = 12  # in finding where a rope leaves one pulley and meets the next
TANGENT_TOLERANCE = 1e-14  # squared radians
NEAREST_FLEET = 0.1  # radii: a shorter stretch of rope is taken to be this long, in finding its pull aside

# Drag
NEGLIGIBLE_DRAG = 1e-12  # of the velocity, in a kick
BOBBING_NOTICED = 0.01  # (ωh)² of a floater's bobbing, from which the true area of its waterline is worth finding
BOBBING_DAMPED = 0.25  # (ωh)² from which that bobbing is too fast to follow, and is damped
WATERLINE_RISE = 1e-4  # sizes: the layer of liquid whose volume gives that area
SPIN_DRAG = 0.25  # a liquid's drag on spin, as a rate for each rad/s

# Impacts
BOUNCE_SPEED = 1e-4  # m/s: slower approaches never bounce
IMPACTS = 64  # in one island's slice, and two more for each contact; when fast, one more for each four
IMPACT_GROUP = 32  # most joints and resting contacts that take an impact together with the struck pair
BOUNCE_TOUCH = 2.0 * SLOP  # sizes: points this near at the moment of impact take part in it
BOUNCE_KEPT = 0.98  # of the parting speed: the most that the solve after a bounce insists on
ENERGY_ROUNDING = 1e-9  # of an impact's energy: a smaller gain is not trimmed
REFUSED_SHARE = 0.5  # an impact trimmed to less is not tried again
IMPACT_TOLERANCE = 1e-7  # of the impact speed

# Position correction
CORRECTION = 0.2  # share of an overlap or joint gap removed in a substep
CORRECTION_PASSES = 8
CORRECTION_STEP = 0.1  # sizes: most overlap that a substep removes
CORRECTION_SPEED = 3.0  # m/s: fastest that a joint's gap is closed
CORRECTION_TURN = 0.05  # rad: most that a substep's correction turns a body
CORRECTION_ARC = 0.05  # of that speed: how far turning may swing a long arm's end aside, which the rows don't foresee
ARM_SHARE = 0.4  # of a joint's longer arm: the lever at which a change of spin counts as a speed
CLOSED_JOINT = 1e-3  # sizes, or rad: what an edit opened counts as closed again
GAPING_TIME = 0.25  # s: or once it has been within OPEN_JOINT for this long
JOINT_SLOP = 1e-5  # sizes
AT_LIMIT = 1e-6  # rad or m: this near to a limit, a joint is against it
MOTOR_ROOM = 1e-3  # rad or m: a motor this far from its limits keeps its bodies awake
SNAP_SWEEPS = 400  # most passes in closing the joints of a scene as it loads
SNAPPED = 1e-9  # m or rad
SNAP_TURN = 0.2  # rad at a time: the rows are only right for small turns
TRUE_TWIST = 0.02  # rad: the turning rows of a joint twisted farther are too rough to look ahead with
OPEN_SOFTNESS = 0.02  # of its island's inverse mass: how much a wide open joint gives way
JOINT_STRAIN = 0.25  # sizes: a joint stretched this far keeps only half of its force for the next warm start

# Sleep
SLEEP_SPEED = 0.01  # m/s, for a body of 1 m or more and in proportion below
SLEEP_SMALLEST = 0.2  # m: and no lower for a smaller body than this
ADRIFT_SPEED = 1e-9  # m/s, for an island that nothing would stop
SLEEP_UNGRIPPED = 0.02  # of SLEEP_SPEED, where no friction would stop the body: a slow swing or glide must go on
SLEEP_TIME = 0.5  # s
STEADY = 0.05  # of a slow body's motion: if its acceleration wavers by less, it is under way and doesn't sleep

# The lab's checks on itself
STRAY_ENERGY = 0.02  # of the most kinetic energy that an island has had
LOST_ENERGY = 0.1  # of it, for energy that has gone nowhere
JAMMED = 2.0  # times the work of an island's contacts: up to which its joints' counts as part of the same blow
ENERGY_FLOOR = 0.5  # sizes: it is taken to have had at least that of a fall from this height
UNSOLVED_TRAVEL = 0.01  # sizes that solves in a row may leave bodies to go wrong by
OPEN_JOINT = 0.02  # sizes, or rad
LONG_ARM = 100.0  # sizes: a joint on a longer arm may be open in proportion
OPEN_TIME = 1.0  # s that a joint may be so far open without closing
CLOSING = 0.9  # of its gap, which it must get within in that time

# Spaces
ZONE_MARGIN = 0.05  # m beyond its boundary that a body must go to leave a space

# Safety rails, the mouse, the work meter and threads
RUNAWAY_SPEED = 1e12  # m/s or rad/s: anything faster would overflow in the solver
PULL_RATE = 12.0  # rad/s: natural frequency of the mouse's critically damped spring
PULL_LIMIT = 150.0  # m/s²
PART_WEIGHT = 1000  # bodies and constraints that go through a substep together, while they are in the cache
SPARE_BLOCKS = 0.5  # of those in use: how many may lie abandoned before all islands are packed again
FETCH_AHEAD = 24  # rows: how far on a light loop asks for its records from memory. A heavy one takes a quarter
UNCACHED_ISLAND = 800  # constraints
DEFAULT_THREADS = 4
MAX_THREADS = 16
SPARE_ROWS = 4  # of motions for each thread, which keeps them on separate cache lines
METERED_BODIES = 500  # in larger worlds, work and losses are not measured
BODIES_AHEAD = 500  # with more awake than this, the window's steps are taken on another thread
THREADED_BODIES = 2000  # fewer awake bodies than this are faster on one thread
TEAM_ISLAND = 2000  # constraints, from which one island is worth several threads
SHARED_STRETCH = 8  # the fewest blocks or bodies that are worth handing to a thread
NARROW_STRETCHES = 4  # of the pairs, for each thread
IDLE_LOOKS = 20_000  # for a piece of work, after which a thread lets others run

# A student's own functions
SAME_ANSWER = 1e-6  # the share by which two answers may differ and still be one
