// Package redact takes a user's values out of the messages of Kubernetes' own checks.
//
// A provider cannot tell which values are sensitive, so a message may repeat none.
// Yet it has to keep its bounds and words, even where a value happens to hold them.
//
// A message is split into words. A word is suspect if it
//   - shares a token, a run of letters and digits, with a value;
//   - holds a number, which may be a sum or another spelling of values; or
//   - is in quotation marks and a piece of a value, as parsers quote their input.
//
// The check is then run again on a [Disguise] of the object, in which the suspect
// parts of the values are altered. A word that comes back unchanged is the
// library's own and stays. Every other suspect word becomes "(value)".
//
// Kubernetes' own constants, such as ClusterIP in a Service's type, are no secret
// where the library accepts them, and are neither hidden nor altered. Nor are the
// bounds and enums of a CRD's schema, which every message about an object of its kind may show.
package redact
