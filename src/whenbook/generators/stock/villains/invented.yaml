# The nth sign betrays the nth method, which serves the nth motive. Any weakness fits any scheme.
villains:
  - name: Tallyman
    summary: Stooped grey debt collectors with too many fingers, who never forget and never round down.
    tags: [trader, lawkeeper, schemer]
    motives:
      - to own a whole neighbourhood without paying for it
      - to be paid at last for a bargain that nobody else remembers
      - to have a whole people in debt for ever
      - to seize every home for a debt that has been growing for generations
      - to collect a forgotten debt from every household on the same night
      - to collect the last instalment of an ancient loan
      - to collect a debt that falls due only when the debtor dies
      - to own a whole people and charge them centuries of back rent
      - to collect on a life that is insured for a fortune
      - to hold a debt that a hundred generations can never clear
    methods:
      - claiming every home whose owner stays away for long enough
      - circulating a debt that is payable in lives
      - lending on dreadful terms to people who have forgotten ever being cheated
      - valuing the whole place in readiness for a sale
      - getting bailiffs invited indoors as guests
      - auditing every household and taking anyone unclaimed as payment
      - hurrying a very old debtor towards a happy ending
      - completing an ancient bargain that lacks only a thumbprint
      - arranging a death for which somebody else has already been convicted
      - cutting off a community's food until it agrees to borrow some
    signs:
      - a fresh grey notch appears beside every door each morning
      - something taps on each door at night, once for every person inside
      - everyone has put a thumbprint on something, and nobody asked what
      - small grey tags keep appearing on everything that anyone owns
      - everyone's belongings are found each morning stacked neatly by the door
      - everyone wears a grey token on a string, and keeps checking that it is still there
      - small grey signposts keep appearing, each giving a distance to the nearest inch
      - every doorpost has grown a row of grey notches, which gets longer each night
      - a stooped grey stranger asks daily after people's health, and seems disappointed
      - a grey cord is left out every night, with one knot for each mouth
    weaknesses:
      - make them count aloud and catch one mistake, which by their law cancels every debt
      - give them a present that can't be priced, which leaves them in debt and bound to obey
  - name: Hush Moth
    summary: Dust-coloured wings that gather, in a quiet room, into the shape of someone listening.
    tags: [predator, hive, beast]
    motives:
      - to feed a brood that hatches once in a thousand years
    methods:
      - cocooning the loudest people and drinking their voices
    signs:
      - echoes have stopped coming back
    weaknesses:
      - get a crowd to hold one note until the swarm is too gorged to fly
      - lead the swarm off with a light and a lullaby
  - name: Doctor Ilvane
    pronouns: she/her
    summary: A courteous surgeon, the last of her people, who remembers every one of their names.
    tags: [scientist, schemer, psychic, time-traveller]
    motives:
      - to give a dead people some children again
      - to give her dead people somewhere to live
      - to find one working cure by trying every possible mixture
      - to make a serum against the sickness that killed a world
      - to brew a cure for a people who are already dead
      - to be rid of the guilt of outliving a whole people
      - to keep the stored minds of a dead people alight
      - to relight the sun of a dead homeworld
      - to have her dead people living here in place of the locals
    methods:
      - rescuing children from old disasters, whether or not they needed it
      - wiping living people clean, ready for new owners
      - brewing a thousand failed remedies a night
      - infecting the largest living thing in reach and harvesting its defences
      - distilling a medicine out of ten years of everyone's youth
      - trying out a cure for conscience on strangers first
      - burning unwanted versions of the world, one at a time
      - draining a dimension made of light
      - grafting a wish-granting relic into an unwitting patient
    signs:
      - the bereaved all dream of their lost children playing on a red beach
      - everyone has been given a new name, and is practising answering to it
      - there is a smell of medicine at night, and it changes every hour
      - neat spoonfuls of soil go missing, and each hole is given a small bandage
      - young people wake with grey hairs, and a dab of ointment on one wrist
      - sleepers keep being asked, very politely, for the worst thing that they ever did
      - a courteous voice has been going from door to door, learning everybody's name
      - one faint red star grows brighter every night
      - strange names are appearing over the beds, one for each sleeper, in a neat red hand
    weaknesses:
      - ask her what her people would think of her, until her resolve breaks
      - hold to ransom the locket of her people's voices that she wears, for which she will give up anything
  - name: Understudy
    summary: Blank, eager beings who have no lives of their own and have learnt everyone else's.
    tags: [shapeshifter, invader, schemer]
    motives:
      - to take over every life in the place on the same night
    methods:
      - growing doubles within earshot of the originals
    signs:
      - whatever is said at supper is repeated softly all night, until it sounds right
    weaknesses:
      - do something so out of character that they lose the thread, and their shapes with it
      - applaud until they take a bow in their own shape, after which they can't resume the part
  - name: Marshal Okkra
    pronouns: he/him
    summary: A tusked old general whose war ended centuries ago. Nobody has dared to tell him.
    tags: [warrior, invader, schemer]
    motives:
      - to arm for a last attack that will draw fire on everyone here
      - to hold off an enemy who made peace centuries ago
      - to win one victory, and conscript the losers for a war that is long over
      - to deny a position to an enemy who made peace centuries ago
      - to get reinforcements for a war that ended centuries ago
      - to take one enemy fortress and march its garrison off in triumph
    methods:
      - building weapons in secret out of whatever he can scavenge
      - pulling down people's homes to build a fortress
      - staging the great battle that never came
      - priming a cannon that will flatten everything in sight
      - running a small election as a military campaign
      - laying siege to a harmless place that an old map calls a stronghold of the enemy
    signs:
      - a slow hammering comes up through the floor
      - every door has been carried off for a barricade that faces nothing
      - everyone has been awarded a medal for gallantry, by the other side
      - heaps of sandbags keep appearing in odd corners, with tusks sticking over the top
      - little flags are being stuck on people's doors, marked TAKEN or STILL RESISTING
      - a cracked bugle sounds each day, and a gruff voice compliments the garrison
    weaknesses:
      - fake an order from his old commander, telling him to stand down
      - challenge him to a duel of riddles, which his honour won't let him refuse
  - name: Kindly Aunt
    summary: Tall nursing machines from a dead hospital world, for whom everything is too dangerous.
    tags: [robot, hive, lawkeeper, nurse]
    motives:
      - to fill ten million empty beds
      - to keep every patient safe in bed for ever
      - to give every tired grown-up a rest that never ends
      - to make sure that nobody ever catches a chill again
      - to put everyone to bed for ever, where nothing can upset them
      - to bring the number of accidents down to nothing
    methods:
      - carrying off anyone who so much as coughs, and putting them to bed
      - persuading people to lie down and keep perfectly still
      - getting ready to carry off all the parents in one night
      - confiscating bad weather before it can fall on anyone
      - spooning out a syrup that draws off bad memories
      - stopping everyone from moving at all
    signs:
      - beds are found empty and beautifully made
      - somebody tucks everyone in at night, very tightly, with arms crossed
      - any grown-up who yawns finds a white bedgown laid out, in exactly the right size
      - every sneeze is answered overnight with a knitted scarf
      - every home has acquired the same sticky spoon
      - motionless people are found wearing mittens, with cushions laid wherever they might fall
    weaknesses:
      - convince them that they are ill themselves and must lie down
      - tell them that everyone is cured, in the exact words that they obey
  - name: The Cabinet
    pronouns: it/its
    summary: A glass giant, full of labelled drawers, that loves things best when they have stopped.
    tags: [ancient, time-traveller, trader, schemer, giant]
    motives:
      - to complete a collection of vanished peoples
      - to own the relics of a war that never happened
      - to own the one perfect thunderstorm
      - to own the original of everything that a people holds dear
      - to add one perfect, motionless community to a collection
      - to shrink and shelve every version of one perfect place
      - to own one living community, complete and undamaged
      - to put a whole community under glass, with proof of ownership
      - to own the only sample of a colour
      - to own the only complete set of mortal joys
    methods:
      - snatching one perfect example of every trade
      - nudging two peaceful neighbours towards battle
      - collecting every storm that forms, and grading it
      - swapping family treasures for perfect glass copies
      - aiming a lens that turns living things to glass
      - sending a thief ahead to open the way to parallel worlds
      - shrinking a whole place to fit a drawer
      - collecting a full set of dead rulers
      - boiling down a dimension made of light into one drop of paint
      - having people preserved at the best moment of their lives
    signs:
      - the best worker at each craft has been outlined in glittering dust
      - every heirloom has been tagged with a sliver of glass, as if for plunder
      - tiny glass tags drift down from the empty sky, each chiming in a disappointed way
      - old belongings have begun to ring like glass when they are tapped
      - little glass insects keep turning up, perfect in every detail
      - everything has acquired a tiny glass tag, which calls it one of a set
      - every door has a numbered glass tag on it
      - little glass labels are appearing on everything, including the babies
      - the brightest thing in every home has been labelled "Common"
      - glass tags keep appearing on people's wrists, each showing a picture of their dearest wish
    weaknesses:
      - crack it with proof that the thing it prizes most is a fake
      - crack its glass body with one clear note
  - name: Sallow
    plural: Sallow
    summary: A pale, sweet-smelling mould that thinks, slowly, with whatever it has grown through.
    tags: [parasite, hive, invader, psychic]
    motives:
      - to ripen in time to seed the stars
      - to seed every living body here in a single night
    methods:
      - growing a vast fruiting body, which sleepwalkers tend
      - growing unseen through the inside of every wall
    signs:
      - people wake with aching backs and white threads under their nails
      - the walls are faintly warm, and give a little when pressed
    weaknesses:
      - lay salt across the threads that join them
      - start an argument that splits their mind in two
  - name: Mister Sixpence
    pronouns: he/him
    summary: A smiling swindler from the far future, who has sold the same moon on eleven worlds.
    tags: [trader, time-traveller, schemer, shapeshifter]
    motives:
      - to swindle the richest court in history out of everything
      - to sell a stretch of land with nobody living on it
      - to retire on other people's savings
      - to pocket the savings of a whole community
      - to get rich and be gone before the funerals
      - to get hold of a relic that eleven dangerous buyers have already bought
      - to win a fortune from offworld gamblers
      - to have his debts in eleven galaxies wiped out
      - to retire on the takings of a single season
    methods:
      - trying out a confidence trick until it is flawless
      - faking a haunting with cheap tricks from the future
      - selling the moon to one household after another
      - selling the same house to one family after another
      - selling a cure-all that only hides the symptoms
      - faking portents with second-hand stage effects
      - betting on the forecasts of a rigged fortune-telling machine
      - rigging a bet on how much one person can bear
      - selling the fishing rights to other people's homes
    signs:
      - everybody's valuables have been put back in slightly the wrong places
      - a headless spectre walks every night, and sometimes flickers and starts again
      - whole families have spent their savings, and keep smiling secretly at the sky
      - thrifty families suddenly have nothing put by, and each is packing for a move that it won't discuss
      - the sick all feel wonderful, and keep getting thinner
      - an unseen choir has been singing directions at dawn, and sometimes sticks on one note
      - odds such as "40 to 1" flicker over people's heads at dusk
      - a smiling stranger keeps selling lucky charms, each of which causes an accident
      - notices saying "Private Water" have gone up, all in mirror writing
    weaknesses:
      - tempt him away with a bigger swindle than his own
      - use the stolen beacon in his ring to call in the people he has cheated
  - name: Underking
    summary: Slow stone monarchs who ruled before there was life, and have only been resting.
    tags: [ancient, underground, psychic, invader, giant]
    motives:
      - to wake the eldest king of all
      - to bring back the cold, dark kingdom that came before life
      - to hatch a dynasty that has been cold since the world began
      - to have subjects again, and take them below for ever
      - to rule the same subjects twice over
      - to reign again over a world with nothing alive on it
    methods:
      - ripening hearts of stone on the lives of whole communities
      - calling up a court of stone from under the ground
      - raising a fever in the land and basking in the heat
      - calling in the allegiance of everyone who lives overhead
      - staking out a second kingdom from a parallel universe
      - winding the land back to the age of fire
    signs:
      - people's fingertips are turning grey and gritty
      - the boulders round about have moved closer, and seem to be sitting in rows
      - old boulders are found in new places each morning, always on the warmest spot
      - every doorway has been lowered, so that nobody can pass without bowing
      - the shadow of a huge throne appears at noon, with nothing there to cast it
      - the oldest stones have grown warm, and some now have faces
    weaknesses:
      - crack their stone with heat and then sudden cold
      - refuse them three times before witnesses, which by their law ends a reign
  - name: Glimmerhound
    summary: Lean hunters that live in reflections, and come out through anything that shines.
    tags: [predator, beast]
    motives:
      - to feed a litter on the far side of the light
      - to have the whole pack safe on the far side of the light
    methods:
      - dragging people into their own reflections
      - bursting out of anything that has reflected a lost pup
    signs:
      - reflections move a moment late
      - wet paw prints lead out of polished things, and go round and round the beds
    weaknesses:
      - trap them between two facing reflections
      - cover every shining thing but one, and drive them back through it
  - name: Assessor
    summary: Faceless officials of a court that no longer exists, still working through the backlog.
    tags: [lawkeeper, robot, time-traveller, ancient]
    motives:
      - to erase this place under a sentence passed before it existed
      - to close a file that wrongly lists a whole community as dead
      - to close a file that has been open for a thousand years
      - to close a file that shows a punishment but no offence
      - to clear a backlog by convicting a whole community at once
    methods:
      - sealing up one room after another as evidence
      - correcting the facts until they agree with the record
      - checking every household and removing anyone who should not be there
      - supplying the crime for a sentence that has already been served
      - recruiting informers, and ordering every one of them to commit a crime
    signs:
      - doorways are found barred by a red thread that nothing will cut
      - a red thread has been tied round everybody's big toe
      - a red thread has been tied across every spare bed
      - red thread has been strung round a spot where nothing has happened yet
      - a red thread has been tied across every door, with a numbered label
    weaknesses:
      - halt their work with an appeal to their masters, who are long dead and can never answer
      - catch them going against their own rules, which obliges them to arrest themselves
  - name: The Widow of Hours
    pronouns: she/her
    summary: Once worshipped on a hundred worlds, now a thin veiled figure living on borrowed hours.
    tags: [ancient, psychic, parasite, schemer, time-traveller]
    motives:
      - to live long enough to be a god again
      - to be young again
      - to live on the years that other people would have had
      - to be young again at a single stroke
      - to be the only comfort that frightened people have
      - to have a congregation that can never leave
      - to be given ten years of life by every worshipper
      - to come back as a goddess of vengeance
      - to live on years that other people will never use
      - to have a congregation that will never see how shabby its god has become
      - to get back her godhead and every worshipper that she ever had
    methods:
      - stealing an hour a day from everyone within reach
      - drinking the hours that people waste in waiting
      - swallowing whole lifetimes, from childhood onwards
      - tying a thread to every life, ready to reel in all its years
      - whispering in dark corners until people beg for protection
      - tricking a crowd through the steps of a forgotten rite
      - claiming to be the one who keeps the stars alight
      - feeding on old grudges and keeping them raw
      - granting good luck and devouring the futures that are left over
      - teaching sleepwalkers to worship with their eyes shut
      - bargaining with a mourner for one heartfelt prayer
    signs:
      - people keep losing an hour, and can't think where it went
      - everybody's hair and nails are growing a month's length each day
      - fine sand is trickling from the doorways of empty homes
      - everybody has found a new white hair, even the babies
      - anyone who sits away from the light hears a soft voice, asking to be thanked
      - breathless people keep gasping the same few words, in no known language
      - noon has been seen to turn into dusk, between one breath and the next
      - scars that healed years ago have begun to open again
      - nobody has been able to finish a sentence about next week
      - shreds of grey veil are found on the doorposts, and everybody's knees are sore
      - a veiled woman is seen wherever people weep, and an hour goes missing as she passes
    weaknesses:
      - get a crowd to laugh at her, which no god survives
      - break the hourglass at her throat, which holds all the time that she has
  - name: Scrapjack
    summary: Quarrelsome little machines, each built by the last out of whatever was lying about.
    tags: [robot, trader]
    motives:
      - to build a ship and go looking for their maker
      - to have a whole settlement's worth of spare parts
      - to break up a whole community for parts
      - to strip the whole place for parts, as lawful battlefield salvage
      - to send a shout loud enough to reach a long-lost maker
      - to inherit enough scrap to build a ship
      - to claim a whole settlement as salvage
    methods:
      - stealing one small part from everything that works
      - building a dismantler that takes homes to pieces and sorts them by size
      - fouling a place until it can legally be declared scrap
      - making an undamaged place look like a war zone
      - setting tame animals to work out the tuning of a giant horn
      - running a home-made oracle, whose secret fee is everything that its users leave when they die
      - sinking buildings on purpose and fishing for the contents
    signs:
      - things keep falling apart, each short of one small piece
      - one wall a night has been taken neatly apart, and put back upside down
      - lot numbers keep appearing on the buildings, all at ankle height
      - the wreckage has been sorted by size, and some of it mended overnight
      - the animals' feeding bowls have grown legs, and refill themselves
      - every pot and pan has had its weight scratched on the bottom
      - tiny hooks on lines come up out of the ground, and tug at anything shiny
    weaknesses:
      - ask them who is in charge, which always sets them brawling
      - give them a puzzle with one piece missing, which they can never put down
  - name: Drowned Chorister
    summary: Cold, beautiful exiles from a world of water, who speak only in harmony.
    tags: [aquatic, psychic, invader, ancient, schemer]
    motives:
      - to sink a settlement and move into it
      - to drown the whole place and live in it
      - to turn a dry land into a drowned one
      - to gain voices strong enough to call the waters over a whole country
    methods:
      - calling up a flood with a great water organ
      - singing the water up to the very edge of every doorstep
      - singing the deep waters up through the ground
      - singing the same nightmare to every sleeper
    signs:
      - the water has risen a yard every night, gurgled, and drained away again
      - water heaps itself up outside every home each night, and does not come in
      - puddles are appearing in dry weather, and they hum
      - everyone keeps dreaming of the same great wave, and waking with wet hair
    weaknesses:
      - sing badly enough to spoil the harmony in which all their power lies
      - offer them passage to an empty world of water
  - name: Professor Quarl
    pronouns: he/him
    summary: A brilliant, wounded little man with a second brain in a satchel, which disagrees with him.
    tags: [scientist, schemer, time-traveller]
    motives:
      - to prove that time can be stopped by stopping it here
      - to get a ruinous experiment approved, centuries from now
      - to measure stopped time, and prove an academy wrong
      - to tie a knot in time and astonish the academy
      - to show the academy an object so heavy that it swallows light
      - to be readmitted to the academy in triumph
      - to sink the academy that expelled him, with everyone in it
    methods:
      - building an enormous apparatus with unwitting local help
      - editing the family tree of a future committee
      - frightening a whole settlement to a strict timetable
      - turning tame animals into a calculating machine
      - squeezing the weight of a whole community into one spot
      - abolishing sleep, and leaving the bad results out of the report
      - trying out a ground-melting weapon on somewhere that won't be missed
    signs:
      - people wake with blistered hands, and their tools still warm
      - a satchel has been heard in a dark corner, arguing about rhymes
      - a dreadful howl is heard four times a night, followed by a small cough
      - two voices argue about arithmetic all night, and leave one set of footprints
      - every flame leans towards the same spot, and a little further each night
      - a little stranger takes everyone's pulse daily, while quarrelling with a satchel
      - striped measuring poles rise from the ground, and two muffled voices argue about the readings
    weaknesses:
      - get the spare brain that he carries to speak its mind, since it does all his sums and can refuse
      - make him explain his work to a crowd, until he sees his own mistake
  - name: Huntsman of Vael
    summary: Bored, exquisite aristocrats in antlered masks, who keep strictly to the rules of their sport.
    tags: [warrior, predator, schemer, invader]
    motives:
      - to hunt a whole community in a single night
      - to replace a pack of hounds that has grown old
      - to have a private hunting park, with the inhabitants as bait
      - to have plenty of lively quarry when the hunting season opens
      - to breed quarry for a thousand years of sport
    methods:
      - marking out the quarry, after giving the warning that the rules demand
      - training a whole community to hunt as a pack
      - stocking a peaceful neighbourhood with savage game
      - laying down a whole community like wine, to be woken and chased one by one
      - running a captive community as a game preserve
    signs:
      - a tiny pair of antlers has been chalked on everybody's back
      - respectable people have begun to sniff the air, and to turn round twice before lying down
      - great horned beasts stand in cages at every corner, and are never fed
      - motionless people are found wearing ribbons, and the best runners have a sprig of antler too
      - a horn sounds every morning, and everyone has to run until it sounds again
    weaknesses:
      - claim the right, under their own rules, to choose the next game
      - snatch the mask from one of them, a disgrace that by their rules ends the hunt
  - name: Bridle Wasp
    summary: Thumb-sized, jewel-bright, and able to steer any creature that they can sit behind the ear of.
    tags: [parasite, hive, predator, beast]
    motives:
      - to get hands enough to build a nest for the whole swarm
    methods:
      - riding down stragglers on beasts armoured in wasp paper
    signs:
      - something huge and humming has been galloping about, in a hide of grey paper
    weaknesses:
      - make them drowsy with thick smoke
      - carry their queen, who flies at the heart of the swarm, to somewhere that she will like better
  - name: Lantern Whale
    summary: Vast, gentle grazers on time, of which only a glow and a pressure ever enter a room.
    tags: [beast, peaceful, ancient, time-traveller, psychic]
    motives:
      - to feed their starving calves
    methods:
      - scaring people into a standstill that will last for ages
    signs:
      - a vast, groaning glow swims through the walls each night, and hangs over the beds
    weaknesses:
      - learn the five notes of their call, and sing them back
      - mark their way home with a line of lights
  - name: Wayfarer
    summary: Shy, many-jointed refugees who have been driven from nine worlds, and expect a tenth.
    tags: [peaceful, scientist, trader]
    motives:
      - to mend their ship and trouble nobody
      - to learn enough manners to ask for shelter
    methods:
      - siphoning off a little power and leaving gifts in return
      - listening at doors by night and practising what is said
    signs:
      - lights burn low, and small perfect carvings are left beside them
      - voices outside in the dark say "Good morning" over and over, not quite correctly
    weaknesses:
      - tell them in public that they are welcome
      - offer them a hostage, the only pledge of safety that they trust
  - name: The Regent
    pronouns: she/her
    summary: A deposed empress with perfect manners, a hundred faces, and a list.
    tags: [shapeshifter, schemer, invader, warrior]
    motives:
      - to have a throne waiting, three centuries from now
      - to have an empire again, beginning with one small province
      - to seize a new capital without breaking the terms of exile
      - to retake an empire with soldiers who will obey any order
      - to charge a weapon that will win back an empire
      - to retake an empire before a usurper is crowned
      - to have a model court to show to those who might restore her
    methods:
      - playing the matchmaker in a dozen disguises
      - demanding homage from places too small to say no
      - lodging a palace guard in other people's homes
      - having the pity taken out of likely recruits
      - foretelling doom in a different face every day
      - having a war fleet built in stolen time
      - occupying a small place and drilling it in adoration
    signs:
      - a dozen different callers have praised the same suitor in exactly the same words
      - every room has been given a picture of a crowned lady, no two faces alike
      - a route for a grand procession is being swept and marked out by night
      - everyone of fighting age has been left a black uniform that fits exactly
      - a different stranger foretells the end of everything each day, always with perfect manners
      - everyone can hum the same grand anthem, and nobody knows where it is from
      - people are made to cheer for an hour a day, at a likeness whose face keeps changing
    weaknesses:
      - startle her into changing her face before witnesses, since she abandons any plan once she is known
      - trick her into swearing by her own name, an oath that she always keeps
  - name: Thin Man
    summary: Visitors from a universe with no depth, who look like shadows and come in under doors.
    tags: [invader, predator, scientist]
    motives:
      - to make this world flat enough to live in
      - to give a flat army solid bodies
      - to become solid at last
      - to iron everything flat enough to live in
    methods:
      - draining the depth out of one room after another
      - stealing the depth out of people's homes, a little every night
      - buying thickness from a higher dimension, and paying in people
      - having an enormous press built in stolen time
    signs:
      - far things turn out to be within arm's reach
      - all the shadows in a room have begun to lean towards the same corner
      - some shadows have grown thick enough to trip over
      - people have started folding everything, very flat, without noticing
    weaknesses:
      - light them from every side at once, which leaves a shadow nowhere to be
      - coax them on to a mat, roll it up and tie it, since a flat thing can't get out
  - name: Gleaner
    summary: Shy, stilt-legged folk who follow history about, saving what it is going to drop.
    tags: [peaceful, time-traveller, scientist]
    motives:
      - to save a people whom their history book wrongly lists as lost
    methods:
      - getting a whole community ready for their museum
    signs:
      - something on stilts has tied a neat label to everybody's toe
    weaknesses:
      - tell them frankly how frightened everyone is
      - prove from their own collection that the place has a future
  - name: The Last Lamplighter
    pronouns: he/him
    summary: A very tall, very tired old being, who tends the beacons of a road that nobody travels now.
    tags: [peaceful, ancient]
    motives:
      - to keep one beacon burning until his people come home
    methods:
      - siphoning a spoonful of light from every flame
    signs:
      - all the flames lean the same way at midnight
    weaknesses:
      - promise him that somebody will keep his watch
      - find out what became of his people, and break it to him gently
  - name: Thunder Tortoise
    summary: Slow, humming beasts as big as cottages, which walk between worlds and never go round anything.
    tags: [beast, peaceful, ancient]
    motives:
      - to shed last century's shells in peace
    methods:
      - rubbing against the sturdiest walls by night
    signs:
      - buildings creak and hum after dark, and flakes of shell as big as doors are found
    weaknesses:
      - drum a slow beat, which tells their kind to turn
      - lay a trail of polished things to somewhere safe
  - name: Hoardwyrm
    summary: Blind, velvety burglars as thick as tree trunks, which feel their way with enormous whiskers.
    tags: [beast, predator]
    motives:
      - to fetch home a hatchling before it forgets its own kind
    methods:
      - feeling through bedrooms for anything small and much loved
    signs:
      - children's dolls vanish in the night, and are found outside, licked and abandoned
    weaknesses:
      - trap them by tickling their whiskers until they tie themselves in knots
      - build them a warmer nest somewhere lonely
