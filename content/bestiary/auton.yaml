name: Auton
aliases:
  - Autons
  - Auton drone
summary: "A shop dummy with a gun in its hand. Not holding one: in its hand."
description: |
  There is nobody in an Auton. It is a glove, and the hand is the Nestene Consciousness, a vast and lonely mind that lost its feeding worlds and has an affinity for plastic. It arrives as a shower of hollow spheres, finds somebody with a factory and a grievance, and goes into production.

  The cheap models have a seam down the face and walk as if carrying soup. The good ones can chair a meeting. The very best don't know what they are, and are terribly upset to find out.

  ## Anything plastic

  The figure in the window is only the obvious shape. The Nestene has also been an armchair, a telephone flex, a wheelie bin and a free daffodil. Where there is no plastic it makes do with wax, lacquer or resin, and sulks.

  ## If you meet one

  Don't wrestle the glove. Somewhere nearby is something tall enough to be a transmitter, and under that is something in a vat.
tags:
  - robot
  - hive
  - invader
  - shapeshifter
stats:
  system: vortex2e
  concept: Living plastic
  focus: Obey
  attributes:
    awareness: 2
    coordination: 2
    ingenuity: 1
    presence: 1
    resolve: 2
    strength: 5
  skills:
    conflict: 2
    subterfuge: 1
  armour: 5
  weapons:
    - name: Hand blaster
      damage: 4/L/L
  distinctions:
    - name: Solid plastic
      text: Small arms make holes and no difference.
    - name: Remote control
      text: Without the Nestene signal it stops where it stands.
  tech_level: 7
  story_points: 1-2
motives:
  - to shoot every leader of a nation at the same instant
  - to swap a whole people for dummies without anyone seeing the difference
  - to smother a whole community in its beds on the same night
  - to replace every family at the same moment
  - to have a million bodies ready by the end of the week
  - to send out a whole community of copies that nobody will suspect
methods:
  - practising an ambush with dummies that pose as decorations
  - smoothing every face until it could pass for plastic
  - swapping the furniture of empty homes for living plastic
  - moulding a soldier inside every home
  - having dummies made by hand in stolen time
  - holding people motionless while moulds are taken of them
signs:
  - a life-sized, smiling figure stands behind the seat of everyone important
  - a few of the loveliest people have given up blinking
  - old beds have stopped creaking, and are warm before anyone gets in
  - a sweet, scorched smell comes out of the walls, which are as warm as skin
  - people's idle fingers keep modelling the same blank face
  - motionless people are found with a thin, sweet-smelling skin peeling from their faces
weaknesses:
  - wrap the pulsing sphere that steers them in something thick enough to block it
  - soften their bodies with fierce heat
  - splash them with a brew that melts their false flesh
  - shatter the pulsing sphere that does their thinking
  - turn one of their own weapons on them
