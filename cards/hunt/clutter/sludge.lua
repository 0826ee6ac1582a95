card {
  name = "Sludge",
  type = "status",
  cost = 1,
  color = "#8a8f9c",
  icon = "droplet",
  text = "Scrape it off.",
  actions = {},
  exhaust = true,
}
