package reply

import "encoding/json"

// ResultOf writes a command's figures for --json.
func ResultOf[T any](figures T) json.RawMessage {
	data, err := json.Marshal(figures)
	if err != nil {
		panic(err)
	}
	return data
}

// ResultWith adds one figure to a result, which may be empty.
func ResultWith(result json.RawMessage, key string, figure int) json.RawMessage {
	figures := map[string]json.RawMessage{}
	_ = json.Unmarshal(result, &figures) // it is an object, or nothing
	figures[key] = ResultOf(figure)
	return ResultOf(figures)
}
