name: The Master
kind: character
role: villain
pronouns: he/him
species: Time Lord
aliases:
  - Missy
summary: The best-mannered person who will ever try to kill you.
description: |
  A Time Lord of enormous gifts, all of them spent on getting one old school friend to look up. The Master has been a vicar, a prime minister and a walking corpse, and enjoyed the costumes every time.

  The pattern seldom varies: a position of trust, a false name that is really a signature, and an alliance with something huge that is certain to turn on him. He leaves his victims the size of dolls. If he asks for your help, he does need it, and you should count your friends afterwards.
tags:
  - time-traveller
  - schemer
  - psychic
  - scientist
home: Gallifrey
relations:
  - to: Auton
    as: has used
    feeling: neutral
    strength: 1
stats:
  system: vortex2e
  concept: Renegade Time Lord
  focus: The Doctor
  attributes:
    awareness: 4
    coordination: 3
    ingenuity: 10
    presence: 5
    resolve: 5
    strength: 3
  skills:
    athletics: 1
    conflict: 3
    convince: 5 (Hypnosis)
    craft: 1
    intuition: 3
    knowledge: 6
    medicine: 3
    science: 5
    subterfuge: 5
    survival: 5
    technology: 5
    transport: 4 (TARDIS)
  weapons:
    - name: Shrinking weapon
      damage: 4/L/L
  distinctions:
    - name: Time Lord
      text: Two hearts, many faces, and never as dead as he looked.
  tech_level: 10
  story_points: 6
motives:
  - to hypnotise an emperor's whole court at one sitting
  - to make a new set of lives out of other people's
  - to lure an old enemy into a trap
  - to enthral a whole people, with nothing going wrong this time
  - to raise an army that has agreed to everything in writing
  - to have a whole people obey at the snap of a finger
  - to take a whole people hostage without breaking a single law
  - to prove to an old enemy that goodness is only a gland
  - to keep a worn-out body going
  - to conquer universes in which nobody has been warned
  - to loot an ancient armoury whose guards have forgotten it
  - to open a buried vault that allows only one guess
  - to prove to an old enemy that anyone can be made a murderer
  - to hold all of history at gunpoint
  - to hold every contented civilisation to ransom
  - to be beyond the reach of death for ever
  - to rule a people too small ever to rebel
methods:
  - trying out a mesmeric speech on one small audience
  - bottling whole communities by means of a cruel parlour game
  - unpicking a famous rescue, one life at a time
  - rehearsing a mass hypnosis until it is perfect
  - hypnotising people into signing away their lives
  - hiding a hypnotic beat in everyday sounds
  - smuggling in an army under a flag of truce
  - arranging for a whole community to lose its conscience
  - stealing heartbeats from everyone within reach
  - having a dupe prop open doors to parallel worlds
  - hypnotising a whole people out of their past
  - repeating one week, and trying a different password each time
  - turning the gentlest person alive into a killer, without using hypnotism
  - having sleepwalkers assemble a weapon that maddens anyone who looks at it
  - making a dreadful example of one cheerful little place
  - posing as a comforter to someone whose words come true
  - shrinking a whole community to fit in one pocket
signs:
  - everyone's hands are sore, as if from weeks of clapping
  - every pulse in the place has begun to beat in fours
  - a tiny, lifelike doll is left at a different door each morning
  - people keep saying the same word all at once, and then apologising
  - forty more people have signed something this week, and all said thank you
  - every drip, tick and footstep has started coming in fours
  - sleepers drum four beats on the wall, all at the same moment
  - the kindest people have each been sent a black flower, with somebody's compliments
  - everybody's pulse has begun to beat in fours
  - four knocks are heard every midnight, in places where there is no door
  - anyone who is asked about the past says "We have always been happy", in the same purring voice
  - a stranger in black finishes everyone's sentences, and looks desperately bored
  - black-edged invitations have gone out, promising an excellent view
  - tools are found warm each morning, and people catch themselves tapping out four beats
  - nervous foreign envoys keep being shown round, by a guide whose face nobody can recall
  - a gentleman in black gloves calls every evening, and nobody can remember deciding to let him in
  - people keep finding tiny, perfect copies of their own furniture
weaknesses:
  - convince him that the scheme will destroy him too
  - coax out a boast before a crowd, since he always flees once he is exposed
  - hold to ransom the key that he wears round his neck, without which he can't escape
  - trick him into giving a traveller the one job on which his scheme depends
  - put all his triumphs down to luck, a slur that he can never leave uncorrected
