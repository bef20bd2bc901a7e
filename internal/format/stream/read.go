package stream

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

// Read returns all that a reader has, and refuses more than maxBytes.
func Read(reader io.Reader, maxBytes int) ([]byte, error) {
	var content bytes.Buffer
	err := copyAtMost(&content, reader, maxBytes)
	return content.Bytes(), err
}

// ReadFile is [Read] for a file.
func ReadFile(path string, maxBytes int) ([]byte, error) {
	var content bytes.Buffer
	err := CopyFile(&content, path, maxBytes)
	return content.Bytes(), err
}

// CopyFile writes the content of a file of at most maxBytes to a writer.
func CopyFile(to io.Writer, path string, maxBytes int) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err == nil {
		err = checkSize(info.Size(), maxBytes)
	}
	if err == nil {
		err = copyAtMost(to, file, maxBytes)
	}
	if err != nil {
		return &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return nil
}

type chunk [128 << 10]byte

// chunks are pooled because each start hashes every supplied file.
var chunks = sync.Pool{New: func() any { return new(chunk) }}

func copyAtMost(to io.Writer, from io.Reader, maxBytes int) error {
	buffer := chunks.Get().(*chunk)
	defer chunks.Put(buffer)
	size, err := io.CopyBuffer(to, io.LimitReader(from, int64(maxBytes)+1), buffer[:])
	if err != nil {
		return err
	}
	return checkSize(size, maxBytes)
}

func checkSize(size int64, maxBytes int) error {
	if size > int64(maxBytes) {
		return fmt.Errorf("larger than the limit of %d MiB", maxBytes/limit.MiB)
	}
	return nil
}
