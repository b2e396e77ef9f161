version: 1
name: "Ada"
last_address: ""
effects_volume: 80
music_volume: 50
full_screen: false
reduced_motion: false
coached: []
keys: {alone: {action: "POS_E"}}
stun_servers: ["stun.example.org:3478", "[2001:db8::7]:3478"]
