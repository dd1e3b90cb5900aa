name: Dot Garrity
aliases:
  - Dot
player: Player 2
pronouns: she/her
species: Human
home: Marram Sands
summary: The signalwoman who sent a train into a tunnel, and is still waiting for it to come out.
description: |
  On 9 November 1962 Dot pulled off the signal for the 6.12, and waved to her brother in the guard's van. The inquiry found that she had done everything correctly. She has never forgiven it.

  She is twenty-four, small, and exact. She has been shown the wonders of the universe, and thinks that they could do with a sweep. The entry for the 6.12 is still open in her train register, which she carries everywhere, with a space left for the time of arrival.

  > [!secret|dots-bid]
  > She sold the memory of Alfie's face to buy [[The Token]]. She has a photograph, and says that he looks a nice lad.
quirk: Taps out bell codes on the furniture while she thinks.
tags:
  - crew
facts:
  Born: 2 March 1939
  Will not discuss: Dr Beeching
goals:
  short: Find out who rang the bell in the signal box
  long: Bring her brother Alfie home
factions:
  - The Night Staff
relations:
  - to: Alfie Garrity
    as: is the sister of
    feeling: friendly
    strength: 3
  - to: Ivy Garrity
    as: is the daughter of
    feeling: friendly
    strength: 2
  - to: The Porter
    as: has not forgiven
    feeling: hostile
    strength: 2
    secret: who-threw-the-points
  - to: Ishkar
    as: rooms with
    feeling: friendly
    strength: 2
    mutual: true
  - to: Sergeant Hobb
    as: trusts
    feeling: friendly
    strength: 1
  - to: Alderman Crake
    as: snubs
    feeling: hostile
    strength: 1
gm:
  - known_by:
      - Dot Garrity
    notes: You held the signal for two minutes that night, because Alfie had run back for his umbrella. You wrote 6.12 in the register. It is the only false entry that you have ever made.
  - secret: dots-own-hand
    notes: Quill asked you to tap six beats on the cloakroom counter, and to listen. You drag the fifth one slightly. So did whoever rang the bell.
stats:
  - system: vortex2e
    concept: Branch-line signalwoman
    focus:
      name: Stubborn
      level: normal
      bonus: When she has been told that it can't be done
      flaw: Will not leave her post
    attributes:
      awareness: 4
      coordination: 3
      ingenuity: 3
      presence: 3
      resolve: 4
      strength: 2
    skills:
      athletics: 2
      convince: 3
      craft: 1
      intuition: 3
      knowledge: 2
      subterfuge: 2
      technology: 3 (Signalling)
      transport: 2
    equipment:
      - Train register
      - Hand lamp
      - Alfie's umbrella
    tech_level: 4
    experiences:
      - Gave evidence for three days and never changed a word
      - text: Dug Ishkar out of a cliff with a coal shovel
        shared_with: Ishkar
    xp: 14
    advances:
      - skill: athletics
      - attribute: resolve
  - system: risus
    cliches:
      Signalwoman Who Knows the Rule Book: 4
      Somebody's Big Sister: 3
      Companion: 2
      Ballroom Bronze Medallist: 2
    hook: Cannot walk past a ringing bell
