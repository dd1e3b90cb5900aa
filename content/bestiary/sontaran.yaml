name: Sontaran
aliases:
  - Sontarans
summary: Five feet of cloned soldier, having a lovely war.
description: |
  Sontarans hatch by the million, graduate in minutes and hope to be dead by twelve. They have been fighting the Rutans for so long that peace is known to them only as a kind of ambush.

  They are brave, punctual and incapable of sarcasm. Each feeds through a vent at the back of the neck, which is also his one weak spot; he will tell you that this is why he never turns his back, and he will turn round to show you.
tags:
  - warrior
  - invader
home: Sontar
stats:
  system: vortex2e
  concept: Clone soldier
  focus: Glory
  attributes:
    awareness: 3
    coordination: 4
    ingenuity: 3
    presence: 4
    resolve: 6
    strength: 6
  skills:
    athletics: 2
    conflict: 5
    convince: 2
    intuition: 1
    medicine: 1
    science: 4
    subterfuge: 3
    survival: 4
    technology: 2
    transport: 3
  armour: 5 + 2
  weapons:
    - name: Rifle
      damage: 4/L/L
    - name: Staff
      damage: S/S/S
  distinctions:
    - name: Probic vent
      text: A blow to the back of the neck drops it.
  tech_level: 7
  story_points: 3-5
motives:
  - to have an enemy worth fighting
  - to shoot down a passing fleet, no matter who lives under the wreckage
  - to ship a fresh regiment to the front before the enemy notices
  - to have somewhere to practise for a real war
  - to raise cannon fodder for an endless war
  - to hit an enemy fleet on the far side of the galaxy
  - to have the pleasure of winning the same war twice
  - to field an army that never has to rest
  - to march an army behind the enemy through the fourth dimension
  - to find out exactly how long these people take to surrender
methods:
  - starting a feud and leaving it to mature for three centuries
  - assembling an enormous gun in a hidden pit
  - brewing clone soldiers in hidden vats
  - turning a peaceful neighbourhood into a firing range
  - annexing small places by ultimatum
  - conscripting tame animals to work out the aim of an enormous gun
  - opening a second front from a parallel universe
  - testing a cure for sleep on civilians
  - trading the local people for a right of way
  - besieging a small place as a timed experiment
signs:
  - stacks of excellent clubs keep turning up on the boundary
  - something has gone off every midnight with a feeble pop, followed by distant shouting
  - the drains smell of hot broth, and gurgle in marching time
  - a neat round target has been painted on every door
  - everybody has been measured for a helmet
  - the best-behaved animals keep being awarded small medals
  - marching feet can be heard at noon, in places where there is nobody
  - the hardest workers keep finding small medals, inscribed "Adequate"
  - squat footprints march up to a blank wall in threes, and carry on through it
  - a flying metal ball counts who is still standing each morning, and goes away looking puzzled
weaknesses:
  - get behind them and strike the small hole at the back of the neck
  - issue a challenge to single combat, since a Sontaran must honour the result
  - make retreat look like a glorious manoeuvre, since they fear only disgrace
