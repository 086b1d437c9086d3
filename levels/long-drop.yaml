format: 1
name: Long drop
tip: Slide the bear to the dog's door, and jam the slide's tail under the rock.
goal: sting
ink: 800
stars: [750, 690]
dogs:
  - at: [416, 596]
terrain:
  - polygon: [[0, 256], [288, 288], [576, 480], [576, 512], [320, 512], [320, 640], [704, 640], [688, 704], [0, 704]]
hives:
  - {at: [464, 160], bees: 10, opens: 1}
props:
  - {kind: bear, at: [880, 192], stings: 4}
solution: [[504, 528], [584, 592], [712, 624], [936, 336]]
