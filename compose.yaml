services:
  tictactoe:
    build: .
    image: tictactoe
    restart: unless-stopped
    ports:
      - "8080:8080"
    volumes:
      - rooms:/data
    # Behind a proxy, publish "127.0.0.1:8080:8080" instead, and set these (see docs/proxies.md):
    # environment:
    #   TICTACTOE_PUBLIC_URL: https://example.com/ttt
    #   TICTACTOE_TRUSTED_PROXY: 172.16.0.0/12
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  rooms:
