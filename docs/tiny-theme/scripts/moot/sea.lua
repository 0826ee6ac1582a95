local scenery = require("scenery")

sound { name = "Shanty", wave = "triangle", notes = "D4 F4 A4 A4 G4 E4 C4 -", step = 0.5, length = 1, volume = 0.3 }
sound { name = "Knock", wave = "noise", notes = "A4 A4", step = 0.09, length = 0.06 }

theme {
  title = "Mutiny!",
  palette = { background = "#06121c", panel = "#12303f", edge = "#35606f", accent = "#f2d27a" },
  fonts = { body = "serif" },
  backdrop = {
    sky = { "#1c4a6e", "#e8b58a" },
    ground = { "#1f5f78", "#06121c" },
    shapes = scenery.orb(50, 52, 5, "#fff0c8"),
  },
  board = { floor = "#7a5a3a", patches = "#5c4028", paving = "planks" },
  scenery = scenery.ridge { base = 40, height = 10, count = 9 },
  cards = { paper = "#f0e4c4", back = { icon = "anchor" }, monster_back = { icon = "ship" } },
  sounds = { hit = "knock" },
  music = "shanty",
  words = { Orator = "Bosun", Heckler = "Deckhand", Applause = "Cheers", ["End turn"] = "Belay" },
  tips = { { text = "Change tack between Claims and Retorts, and the crew cheers." } },
}
