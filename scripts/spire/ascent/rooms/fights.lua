local fights = require("ascent.fights")

room {
  name = "Fight",
  text = "A fight, for Gold and a card.",
  icon = "swords",
  color = "#c9ccd6",
  enter = fights.ordinary,
}

room { name = "Elite", text = "A hard fight, for a relic.", icon = "skull", color = "#e0604c", enter = fights.elite }

room {
  name = "Boss",
  text = "The master of this act.",
  icon = "crown",
  color = "#c77ae0",
  enter = function(run, room) fights.boss(run, room.encounter) end,
}

room {
  name = "Summit",
  text = "The end of the climb.",
  icon = "mountain-snow",
  color = "#e8c15a",
  enter = function(run) run:tell("There are no more stairs.") end,
}
