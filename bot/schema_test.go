package bot_test

import (
	"bytes"
	"os"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"huntbot/bot/discordtest"
)

// An openAPI is Discord's OpenAPI description of each body that the bot sends.
type openAPI map[string]*jsonschema.Schema

var operations = map[string]string{
	"callback": "~1interactions~1{interaction_id}~1{interaction_token}~1callback/post",
	"PUT":      "~1applications~1{application_id}~1commands/put",
	"POST":     "~1webhooks~1{webhook_id}~1{webhook_token}/post",
	"PATCH":    "~1webhooks~1{webhook_id}~1{webhook_token}~1messages~1@original/patch",
}

// loadOpenAPI reads openapi.json from discord-api-spec.
func loadOpenAPI(path string) (openAPI, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	document, err := jsonschema.UnmarshalJSON(file)
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	err = compiler.AddResource("urn:discord", document)
	if err != nil {
		return nil, err
	}
	schema := openAPI{}
	for name, operation := range operations {
		schema[name], err = compiler.Compile("urn:discord#/paths/" + operation + "/requestBody/content/application~1json/schema")
		if err != nil {
			return nil, err
		}
	}
	return schema, nil
}

// Validate checks a body against the schema.
func (s openAPI) Validate(sent discordtest.Sent) error {
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(sent.JSON))
	if err != nil {
		return err
	}
	if sent.IsCallback() {
		return s["callback"].Validate(body)
	}
	return s[sent.Method].Validate(body)
}
