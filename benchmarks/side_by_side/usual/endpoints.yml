action_endpoint:
  url: http://127.0.0.1:${ACTIONS_PORT}/webhook
tracker_store:
  type: SQL
  dialect: sqlite
  db: ${TRACKERS}
