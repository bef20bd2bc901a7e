package folder

import (
	"cmp"
	"regexp"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// image is an item of a kustomization's images.
type image struct{ name, newName, newTag, digest string }

func imagesOf(kustomization map[string]any) (images []image) {
	items, _ := kustomization["images"].([]any)
	for _, item := range items {
		fields, _ := item.(map[string]any)
		images = append(images, image{value.String(fields, "name"), value.String(fields, "newName"), value.String(fields, "newTag"), value.String(fields, "digest")})
	}
	return images
}

// imageParts splits a reference before its tag or digest.
var imageParts = regexp.MustCompile(`(?s)^(.*?)((?::[^:/@]*)?(?:@.*)?)$`)

func (i image) replace(reference string) string {
	parts := imageParts.FindStringSubmatch(reference)
	if i.name != parts[1] && i.name != reference {
		return reference
	}
	var version string
	if i.newTag != "" {
		version = ":" + i.newTag
	}
	if i.digest != "" {
		version += "@" + i.digest
	}
	return cmp.Or(i.newName, parts[1]) + cmp.Or(version, parts[2])
}

// replaceImages changes those of the containers at any depth, as kustomize does.
func replaceImages(v any, images []image) {
	if images == nil {
		return
	}
	object, _ := v.(map[string]any)
	for _, key := range []string{"containers", "initContainers"} {
		items, _ := object[key].([]any)
		for _, item := range items {
			if container, _ := item.(map[string]any); value.String(container, "image") != "" {
				for _, i := range images {
					container["image"] = i.replace(value.String(container, "image"))
				}
			}
		}
	}
	for member := range value.Members(v) {
		replaceImages(member, images)
	}
}
