// Bare is the benchmark's yardstick: a discordgo bot that answers everything with one constant embed.
package main

import (
	"log"
	"net/http"
	"net/url"
	"os"

	"github.com/bwmarrin/discordgo"
)

type toOrigin struct {
	http.RoundTripper
	origin *url.URL
}

func (t toOrigin) RoundTrip(r *http.Request) (*http.Response, error) {
	r.URL.Scheme = t.origin.Scheme
	r.URL.Host = t.origin.Host
	r.Host = ""
	return t.RoundTripper.RoundTrip(r)
}

func main() {
	origin, err := url.Parse(os.Getenv("DISCORD_API_URL"))
	if err != nil || origin.Host == "" {
		log.Fatal("set DISCORD_API_URL to a stand-in for Discord")
	}
	session, _ := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN"))
	session.StateEnabled = false
	session.Client.Transport = toOrigin{&http.Transport{MaxIdleConnsPerHost: 128}, origin}
	response := &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseChannelMessageWithSource,
		Data: &discordgo.InteractionResponseData{Embeds: []*discordgo.MessageEmbed{{Title: "A hunt", Description: "Nothing stirs."}}},
	}
	session.AddHandler(func(s *discordgo.Session, i *discordgo.InteractionCreate) {
		if err := s.InteractionRespond(i.Interaction, response); err != nil {
			log.Print("a response failed")
		}
	})
	if err := session.Open(); err != nil {
		log.Fatal(err)
	}
	select {}
}
