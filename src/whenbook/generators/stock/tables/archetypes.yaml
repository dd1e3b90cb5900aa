tables:
  # Who they are | their best skills, with any speciality in brackets | Focuses that suit them
  # A "verdict" on someone's character is kept out of adventures, where that is the plot's to give.
  leader-archetypes:
    - Born to give orders | Convince (Command), Knowledge (Law), Conflict | Pride, Order, Duty
    - Tired peacemaker | Convince (Bargaining), Intuition (Grudges), Knowledge | Peace, Duty
    - tags: verdict
      text: Smiling schemer | Subterfuge (Con), Convince (Flattery), Intuition | Ambition, Comfort
    - Promoted by accident | Knowledge (Precedents), Convince (Excuses), Craft | Caution, Duty
    - Voice of the people | Convince (Eloquence), Intuition (Crowds), Survival | Justice, Home, Fame
    - Great believer in custom | Knowledge (History), Convince (Etiquette), Transport | Pride, Tradition
  guard-archetypes:
    - Old soldier | Conflict (Brawling), Survival (Night Watches), Medicine | Duty, Guilt, Loyalty
    - Eager recruit | Athletics (Running), Conflict (Drill), Transport | Fame, Loyalty, Daring
    - Stickler for the rules | Knowledge (Law), Conflict (Restraint), Intuition | Order, Duty
    - Gentle giant | Conflict (Wrestling), Athletics (Lifting), Craft | Kindness, Peace, Home
    - Patient bloodhound | Intuition (Detective Powers), Survival (Tracking), Conflict | Truth, Justice
    - tags: verdict
      text: Open to offers | Conflict (Brawling), Subterfuge (Bribes), Convince | Comfort, Profit
  healer-archetypes:
    - Brisk lifesaver | Medicine (First Aid), Convince (Command), Intuition | Duty, Kindness
    - Keeper of old remedies | Medicine (Poisons), Survival (Wilderness Lore), Knowledge | Tradition, Home
    - Restless experimenter | Medicine (Diseases), Science (Living Things), Craft | Curiosity, Fame
    - Everybody's confidant | Medicine (Nursing), Intuition (Hidden Pain), Convince | Kindness, Secrecy
    - Dispenser of comfort | Convince (Patter), Medicine (Tonics), Subterfuge | Guilt, Profit
    - Veteran of a bad year | Medicine (Surgery), Survival (Going Without), Intuition | Guilt, Caution
  scholar-archetypes:
    - Absent-minded genius | Science (Mathematics), Knowledge (Oddities), Technology | Curiosity, Wonder
    - Walking archive | Knowledge (History), Intuition (Forgeries), Craft | Tradition, Truth, Order
    - Laughed-at theorist | Science (The Stars), Knowledge (Legends), Convince | Pride, Truth
    - Muddy-booted observer | Science (Living Things), Survival (Tracking), Athletics | Curiosity, Daring
    - Collector of tongues | Knowledge (Linguistics), Convince (Small Talk), Intuition | Wonder, Peace
    - Professional doubter | Knowledge (Law), Intuition (Detective Powers), Science | Truth, Caution
  maker-archetypes:
    - Exacting perfectionist | Craft (Handicraft), Technology (Mechanics), Knowledge | Pride, Order
    - Cheerful bodger | Technology (Mechanics), Craft (Making Do), Transport | Daring, Kindness
    - Ahead of the times | Technology (Inventions), Science (Materials), Craft | Curiosity, Fame
    - Last to know the old way | Craft (Handicraft), Knowledge (History), Technology | Tradition, Home
    - Artist with bills to pay | Craft (Artist), Convince (Bargaining), Intuition | Wonder, Profit
    - tags: verdict
      text: Handy with locks | Craft (Repairs), Subterfuge (Locks), Technology | Secrecy, Profit
  trader-archetypes:
    - Born haggler | Convince (Bargaining), Intuition (Weak Spots), Knowledge | Profit, Pride
    - Well-travelled gossip | Knowledge (Rumours), Convince (Small Talk), Transport | Curiosity, Freedom
    - tags: verdict
      text: Honest to a fault | Convince (Plain Dealing), Craft (Appraisal), Knowledge | Truth, Home
    - tags: verdict
      text: One deal from ruin | Convince (Promises), Subterfuge (Con), Athletics | Daring, Ambition
    - Soft touch | Intuition (Hard-luck Stories), Convince (Bargaining), Medicine | Kindness, Home
    - tags: verdict
      text: Part-time smuggler | Subterfuge (Hiding Things), Transport (Navigation), Convince | Profit, Secrecy
  worker-archetypes:
    - Salt of the earth | Athletics (Lifting), Craft (Repairs), Survival | Home, Loyalty
    - Firebrand | Convince (Eloquence), Athletics (Long Shifts), Conflict | Justice, Freedom
    - Unnoticed witness | Intuition (Eavesdropping), Subterfuge (Stealth), Athletics | Caution, Secrecy
    - Dreamer with a plan | Craft (Making Do), Knowledge (Far Places), Athletics | Ambition, Wonder
    - Old hand | Survival (Warning Signs), Transport (Heavy Loads), Craft | Tradition, Caution
    - tags: verdict
      text: Champion shirker | Subterfuge (Looking Busy), Convince (Excuses), Athletics | Comfort, Freedom
  performer-archetypes:
    - Fading star | Craft (Musicianship), Convince (Charm), Knowledge | Fame, Pride
    - Licensed fool | Convince (Mockery), Intuition (Crowds), Athletics | Truth, Freedom
    - Hungry understudy | Craft (Mimicry), Subterfuge (Disguise), Convince | Ambition, Fame
    - Keeper of the old songs | Craft (Musicianship), Knowledge (Legends), Convince | Tradition, Wonder
    - Fearless show-off | Athletics (Leaping), Craft (Spectacle), Convince | Daring, Fame
    - Shy when off stage | Craft (Musicianship), Intuition (Moods), Subterfuge | Secrecy, Kindness
  elder-archetypes:
    - Living memory | Knowledge (History), Intuition (Family Likenesses), Convince | Tradition, Home
    - Retired adventurer | Survival (Wilderness Lore), Transport (Navigation), Conflict | Daring, Freedom
    - Sly old fox | Intuition (Lies), Subterfuge (Playing Deaf), Knowledge | Secrecy, Truth
    - Terror of the neighbourhood | Convince (Command), Knowledge (Scandals), Intuition | Order, Pride
    - Everyone's grandparent | Convince (Comforting), Medicine (Home Cures), Craft | Kindness, Peace
    - Sole survivor | Survival (Warning Signs), Knowledge (Legends), Medicine | Guilt, Caution
  child-archetypes:
    - Fearless explorer | Athletics (Climbing), Subterfuge, Survival | Daring, Curiosity
    - Small know-all | Knowledge (Odd Facts), Intuition, Convince | Pride, Truth
    - Leader of the gang | Convince (Dares), Athletics, Subterfuge | Loyalty, Fame
    - Quiet watcher | Subterfuge (Stealth), Intuition, Craft | Secrecy, Wonder
    - Teller of tall tales | Convince (Fibs), Subterfuge, Athletics | Fame, Wonder
    - Grown up too soon | Survival (Scrounging), Intuition, Medicine | Home, Duty
  rogue-archetypes:
    - Charming swindler | Subterfuge (Con), Convince (Charm), Intuition | Profit, Daring
    - Light-fingered opportunist | Subterfuge (Sleight of Hand), Athletics (Running), Intuition | Comfort, Freedom
    - Crook with a code | Subterfuge (Locks), Athletics (Climbing), Conflict | Justice, Loyalty
    - Seller of secrets | Intuition (Eavesdropping), Subterfuge (Stealth), Knowledge | Secrecy, Profit
    - Trying to go straight | Subterfuge (Locks), Craft (Repairs), Convince | Guilt, Home
    - tags: verdict
      text: Somebody's hired muscle | Conflict (Brawling), Convince (Threats), Subterfuge | Loyalty, Ambition

  # A word | when it helps | how it gets them into trouble
  focuses:
    - Ambition | Shines when someone important is watching. | Will tread on a friend to climb a step.
    - Caution | Is hard to trap or take by surprise. | Waits until the moment has gone.
    - Comfort | Works wonders to get back to a quiet life. | Takes the easy way, even when it is plainly bait.
    - Curiosity | Is tireless with a puzzle to solve. | Has to know what is behind the door.
    - Daring | Is best when the odds are worst. | Can't refuse a dare.
    - Duty | Holds firm when others are depending on it. | Obeys an order that should be questioned.
    - Fame | Rises to any audience. | Can't do a good deed quietly.
    - Freedom | Slips any lock, leash or bargain. | Does the opposite of whatever is asked.
    - Guilt | Will risk anything to put a wrong right. | Takes the blame, deserved or not.
    - Home | Is fierce in defence of family and neighbours. | Won't leave, whatever is coming.
    - Justice | Stands up to any bully. | Can't let a small wrong pass for a greater good.
    - Kindness | Finds the strength when someone is hurt. | Believes every sad story.
    - Loyalty | Never fails a friend in need. | Covers for people who don't deserve it.
    - Order | Keeps a clear head in a panic. | Insists on doing it properly when there is no time.
    - Peace | Can get sworn enemies to sit down. | Gives away too much to avoid a quarrel.
    - Pride | Excels when told that it can't be done. | Would sooner fail than ask for help.
    - Profit | Always finds a way when there is something in it. | Goes back for the valuables.
    - Secrecy | Gives nothing away under pressure. | Holds back the one fact that would help.
    - Tradition | Knows how it was dealt with last time. | Distrusts anything new, including rescue.
    - Truth | Sees through a cover story. | Corrects a lie that was keeping everyone safe.
    - Wonder | Meets the impossible without flinching. | Stands and stares when it is time to run.

  pastimes:
    - Hopeless romantic
    - Teller of ghost stories
    - Enthusiastic cook
    - Amateur matchmaker
    - Stargazer
    - Friend to animals
    - Tireless dancer
    - Collector of odd stones
    - Champion whistler
    - Solver of riddles
    - Wicked mimic
    - Reader of omens
    - {text: Secret poet, setting: writing}
    - {text: Patient angler, setting: water}
    - {text: Weather prophet, setting: sky}
    - {text: Card sharp, setting: clockwork, tags: "adult, gambling"}
    - {text: Games fanatic, setting: computers}

  belongings:
    - A <keepsake> that belongs to someone else
    - A <lamp> that is nearly spent
    - Enough <food> for two
    - A length of strong cord, much knotted
    - Just enough <marker> to leave a sign
    - A small blade, worn thin with sharpening
    - A whistle that can be heard <at edge>
    - A lucky stone that is always slightly warm
    - Less <money> than people suppose
    - A good coat, made for somebody taller
    - Half of a broken token
    - {text: A key to <store>, setting: metal}
    - {text: "A letter, never sent", setting: writing}
    - {text: A list of who owes what to whom, setting: writing}
    - {text: A watch that gains an hour a day, setting: machines}
    - {text: A pass that expired last week, setting: computers}

  personal-experiences:
    - Was lost <at depths> for two days, and came out by a way that nobody has found since.
    - Raised the alarm once when nothing was wrong, and has never been allowed to forget it.
    - Lived among <rivals> for a year, and liked them.
    - Dropped <treasure> in front of everybody.
    - Nearly died of a fever, and remembers a stranger at the bedside whom nobody else saw.
    - Ran away from home, got as far as <edge>, and was back before anyone noticed.
    - Talked <guards> out of making an arrest, with no idea what the next word would be.
    - Spent a night <at height> for a dare, and saw a light that moved against the others.
    - Told one small lie that is now in <records>.
    - Was the only one to keep calm when <well> failed.
    - Gave away a last meal, and was repaid tenfold a year later.
    - Learnt everything from a teacher who left without saying goodbye.
    - Won the great prize at <event>, by a mistake in the counting.
    - Was blamed for a fire, and found the real cause alone.
    - Once met a traveller in odd clothes, who said "Oh, it's you!" and apologised for being early.
    - Broke a leg <at workshop>, and spent the weeks in bed learning everyone's footsteps.
    - Froze at the moment when it mattered, and has sworn never to do so again.
    - Found something buried <at shrine>, and put it back.
    - Lost a whole day once, and woke with clean hands and wet boots.
    - {text: "Lost everything in one bad season, and built it all again.", tags: adult}
    - {text: "Turned down a proposal, and still rehearses the other answer.", tags: adult}
    - {text: "Brought up a sister's three children, on nothing.", tags: adult}
    - {text: "Held high office for nine days.", tags: adult}
    - {text: "Walked away from a wreck that nobody else survived.", tags: "adult, death"}
    - {text: "Was swept out of reach of land, and steered home by the birds.", setting: "water, sky"}
    - {text: "Learnt to read in secret, from something that was meant to be burnt.", setting: "writing, past"}
    - {text: "Was listed as dead by a computer, and took a year to prove otherwise.", setting: computers}

  shared-experiences:
    - Was shut <at store> all night with <guard>. They have never said what they heard.
    - Owes a life to <healer>, who refuses to be thanked.
    - Took the blame for <rogue>, and is still waiting to be asked why.
    - Helped <scholar> to take one item out of <records>.
    - Carried <elder> to safety, and was criticised the whole way.
    - Built something with <maker> that worked exactly once.
    - Saw <leader> weep, and has been treated with great care ever since.
    - Searched all night with <worker> for someone who turned out to be asleep at home.
    - Stood in for <performer> at an hour's notice, and was better.
    - Went halves with <trader> on a bargain. It is still hidden <at store>.
    - Taught <child> a secret signal, for use only in real trouble.
    - Quarrelled with <worker> over <food>. Neither will speak first.
    - Sat up with <healer> through the worst night that <locals> remember.
    - Swore an oath with <guard> <at shrine>, and only one of them has kept it.
    - Was caught <at hall> after dark with <performer>. Their excuses didn't match.
    - Pulled <rogue> out of <depths>, along with a sack that was never explained.
    - Saw something from <height> with <child>. Nobody believed either of them.
    - Was sent with <trader> to make peace with <rivals>, and made it worse.
    - Promised <elder> to look after a <keepsake>, and has lost it.
    - Beat <leader> in a contest that everybody else had the sense to lose.
    - {text: "Grew up under one roof with <maker>, and still can't share a table in peace.", tags: adult}
    - {text: "Loved the same person as <scholar>. Both lost, and they have been friends since.", tags: adult}
