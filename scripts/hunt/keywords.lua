keyword {
  name = "One Use",
  text = "Once played, this card leaves the deck.",
  color = "#c7a2e8",
  icon = "hourglass",
  after_play = "gone",
}
