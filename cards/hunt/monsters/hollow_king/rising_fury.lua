card {
  name = "Rising Fury",
  color = "#7a9460",
  icon = "flame",
  target = targets.self(),
  actions = {
    actions.add_card("wild_hunt", 1, "discard"),
    when(conditions.actor_below(50), { actions.gain("strength", 2) }),
    actions.draw(1),
  },
}
