package release

import (
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/kube-openapi/pkg/validation/spec"
)

// ChecksNumberFormats reports whether formats such as int32 bound the numbers of a custom resource.
func (s *Server) ChecksNumberFormats() bool { return s.Release >= 36 }

// StripIgnoredFormat clears the format of one place in a CRD's schema, if the server ignores it.
func (s *Server) StripIgnoredFormat(place *spec.Schema) error {
	if !s.ChecksNumberFormats() && (place.Type.Contains("integer") || place.Type.Contains("number")) {
		place.Format = ""
	}
	return validation.StripUnsupportedFormatsPostProcessorForVersion(s.Compatibility())(place)
}
