local scenery = require("scenery")

sound {
  name = "Road Song",
  volume = 0.5,
  voices = {
    { notes = "A2 F2 C3 G2", step = 4, length = 6, attack = 1 },
    { wave = "triangle", notes = "E4 - A4 B4 C5 - A4 - G4 - E4 G4 D4 - - -", step = 1, length = 2, volume = 0.35 },
  },
}

theme {
  title = "{title}",
  palette = { background = "#0f0d16", panel = "#262033", edge = "#4f4466", accent = "#f5b860" },
  -- A backdrop is 160 wide, with its horizon at 60. `art = "art/sky.png"` would use a picture.
  backdrop = {
    sky = { "#1a1636", "#d9805a" },
    shapes = scenery.join(
      scenery.stars(60, "#ffffffa0"),
      scenery.orb(52, 42, 4, "#ffe0b0"),
      scenery.ridge { base = 60.2, height = 22, count = 5, color = "#5a3f63" },
      scenery.ridge { base = 60.2, height = 10, count = 8, color = "#33284a", seed = 4 }
    ),
  },
  scenery = scenery.ridge { base = 40, height = 22, count = 4 },
  cards = { paper = "#efe3c8", back = { icon = "mountain-snow" } },
  music = "road_song",
  tips = { { text = "The sign over a monster is its next move. Block that much, and attack with the rest." } },
  rules = {
    {
      title = "How to play",
      text = "Each turn you draw 5 cards and have 3 energy. Block lasts until your next turn. Beat the giant to win.",
    },
  },
}
