local party = require("expedition.party")

room {
  name = "Spring",
  text = "Heal, or fill a flask for later.",
  icon = "droplets",
  color = "#74dba0",
  pool = "wayside",
  enter = function(run)
    run:choose {
      text = "Warm water comes up between the roots of a willow. Nothing has left a track here but deer.",
      options = {
        { id = "bathe", label = "Bathe", text = "Everyone heals 5 HP.", icon = "droplets", heal = 5 },
        { id = "brew", label = "Steep some willow bark", hero = party.porter(run), potion = "bark_tea" },
      },
    }
  end,
}
