package model

import (
	"encoding/json"
	"fmt"
	"io"
)

type object = map[string]any

func encode(value any) string {
	if value == nil {
		return "{}"
	}
	data, _ := json.Marshal(value)
	return string(data)
}

// callID is unique within a session, whose history only grows.
func callID(request Request, index int) string {
	return fmt.Sprintf("call_%d_%d", len(request.Messages), index)
}

func chatMessage(request Request, reply Reply) (message object, finish string) {
	message = object{"role": "assistant", "content": reply.Text}
	if len(reply.Calls) == 0 {
		return message, "stop"
	}
	calls := make([]object, len(reply.Calls))
	for i, call := range reply.Calls {
		calls[i] = object{
			"index": i, "id": callID(request, i), "type": "function",
			"function": object{"name": call.Name, "arguments": encode(call.Arguments)},
		}
	}
	message["tool_calls"] = calls
	return message, "tool_calls"
}

func wholeChat(request Request, reply Reply) any {
	message, finish := chatMessage(request, reply)
	return object{
		"id": "scripted", "object": "chat.completion", "model": request.model,
		"choices": []object{{"index": 0, "message": message, "finish_reason": finish}},
	}
}

func streamChat(out io.Writer, request Request, reply Reply) {
	message, finish := chatMessage(request, reply)
	for _, choice := range []object{{"index": 0, "delta": message}, {"index": 0, "delta": object{}, "finish_reason": finish}} {
		fmt.Fprintf(out, "data: %s\n\n", encode(object{"choices": []object{choice}}))
	}
	fmt.Fprint(out, "data: [DONE]\n\n")
}

func messageBlocks(request Request, reply Reply) (blocks []object, stop string) {
	stop = "end_turn"
	if reply.Text != "" {
		blocks = append(blocks, object{"type": "text", "text": reply.Text})
	}
	for i, call := range reply.Calls {
		stop = "tool_use"
		input := json.RawMessage(encode(call.Arguments))
		blocks = append(blocks, object{"type": "tool_use", "id": callID(request, i), "name": call.Name, "input": input})
	}
	return blocks, stop
}

func assistantMessage(request Request, blocks []object, stop any) object {
	return object{
		"id": fmt.Sprint("msg_", len(request.Messages)), "type": "message", "role": "assistant", "model": request.model,
		"content": blocks, "stop_reason": stop, "usage": object{"input_tokens": 1, "output_tokens": 1},
	}
}

func wholeMessages(request Request, reply Reply) any {
	blocks, stop := messageBlocks(request, reply)
	return assistantMessage(request, blocks, stop)
}

func streamMessages(out io.Writer, request Request, reply Reply) {
	send := func(kind string, event object) {
		event["type"] = kind
		fmt.Fprintf(out, "event: %s\ndata: %s\n\n", kind, encode(event))
	}
	send("message_start", object{"message": assistantMessage(request, []object{}, nil)})
	blocks, stop := messageBlocks(request, reply)
	for i, block := range blocks {
		var delta object
		if block["type"] == "text" {
			delta, block["text"] = object{"type": "text_delta", "text": block["text"]}, ""
		} else {
			delta, block["input"] = object{"type": "input_json_delta", "partial_json": encode(block["input"])}, object{}
		}
		send("content_block_start", object{"index": i, "content_block": block})
		send("content_block_delta", object{"index": i, "delta": delta})
		send("content_block_stop", object{"index": i})
	}
	send("message_delta", object{"delta": object{"stop_reason": stop}, "usage": object{"output_tokens": 1}})
	send("message_stop", object{})
}
