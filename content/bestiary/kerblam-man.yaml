name: Kerblam! Man
aliases:
  - Kerblam! Men
summary: It has a parcel for you. It will always have a parcel for you.
description: |
  The galaxy's biggest shop delivers anywhere, including a ship in flight and a locked cell. Its postman has a peaked cap, lit-up eyes and a smile that tested well.

  There is no malice in it. It does exactly what the System says, and the System does what it is told by anyone with the password. Leave the bubble wrap alone.
tags:
  - robot
  - trader
  - hive
home: Kandoka
stats:
  system: vortex2e
  concept: Delivery robot
  focus: Service
  attributes:
    awareness: 3
    coordination: 3
    ingenuity: 3
    presence: 4
    resolve: 3
    strength: 4
  skills:
    convince: 3
    knowledge: 5
    technology: 3
    transport: 2
  armour: 2
  distinctions:
    - name: Teleport
      text: Arrives wherever the customer is.
  tech_level: 6
  story_points: 3
motives:
  - to clear a site for a new warehouse
  - to carry out a product recall that lists people by mistake
  - to clear ten thousand years of returns before a stocktake
  - to deliver a paperweight that was ordered with far too many noughts
  - to balance the stock in a place wrongly recorded as a warehouse
  - to deliver every order before it is placed
  - to process the return of a planet that was listed as an unwanted gift
methods:
  - packing up a whole neighbourhood and shipping it into storage
  - collecting customers from their bedrooms and packing them for return
  - melting down a galaxy's unwanted goods in a secret depot
  - collecting people's weight and packing it for dispatch
  - counting people as goods and returning any surplus to the depot
  - trying out a machine that predicts what customers will need
  - restoring everything to its original condition, one district at a time
signs:
  - room after room has been found wrapped in tiny bubbles and tied with tape
  - anyone who sleeps elsewhere is left a card, regretting that nobody was in
  - a cheerful voice is heard at night, thanking things for their custom
  - everyone keeps getting a cheerful card that thanks them for their contribution
  - everyone has a striped label on one wrist, and every door has a shelf number
  - bandages arrive, gift-wrapped, the day before each accident
  - a smiling courier keeps asking whether anyone has kept the packaging
weaknesses:
  - persuade them that they are wanted at an address very far away
  - say "Return to sender" while holding the label that each of them wears
  - make a formal complaint, which by their rules stops all work
