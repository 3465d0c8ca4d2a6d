{{/*
A slide looks the same in any deck that it is pasted into, so it takes nothing from the theme.
The title lies above the slide and behind the backdrop: the outline and screen readers have it,
and the show does not. The backdrop carries the alt text.
*/}}
{{define "slide"}}{{template "declaration"}}<p:sld {{template "namespaces"}}>
<p:cSld><p:spTree>{{template "group"}}
<p:sp>{{template "title"}}
<p:spPr><a:xfrm><a:off x="0" y="-{{.TitleHeight}}"/><a:ext cx="{{.Width}}" cy="{{.TitleHeight}}"/></a:xfrm></p:spPr>
<p:txBody><a:bodyPr wrap="none" anchor="b"><a:noAutofit/></a:bodyPr><a:lstStyle/><a:p><a:r><a:rPr lang="{{.Lang}}" sz="1400"/><a:t>{{html .Label.Headline}}</a:t></a:r></a:p></p:txBody></p:sp>
<p:sp><p:nvSpPr><p:cNvPr id="3" name="backdrop" descr="{{html .Label.Description}}"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr>
<p:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="{{.Width}}" cy="{{.Height}}"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
<a:solidFill><a:srgbClr val="{{.Background}}"/></a:solidFill><a:ln><a:noFill/></a:ln></p:spPr><p:txBody><a:bodyPr/><a:p/></p:txBody></p:sp>
{{.Shapes}}</p:spTree></p:cSld>
<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
{{if .Motions}}{{template "timing" .}}{{end}}
</p:sld>{{end}}

{{/* Each motion starts as the slide appears, with no click. */}}
{{define "timing"}}<p:timing><p:tnLst><p:par><p:cTn id="1" dur="indefinite" restart="never" nodeType="tmRoot"><p:childTnLst>
<p:seq concurrent="1" nextAc="seek"><p:cTn id="2" dur="indefinite" nodeType="mainSeq"><p:childTnLst>
<p:par><p:cTn id="3" fill="hold"><p:stCondLst><p:cond delay="indefinite"/><p:cond evt="onBegin" delay="0"><p:tn val="2"/></p:cond></p:stCondLst><p:childTnLst>
<p:par><p:cTn id="4" fill="hold"><p:stCondLst><p:cond delay="0"/></p:stCondLst><p:childTnLst>
{{range .Motions}}<p:par><p:cTn id="{{.EffectID}}" presetID="0" presetClass="path" presetSubtype="0" accel="50000" decel="50000" fill="hold" nodeType="withEffect">
<p:stCondLst><p:cond delay="0"/></p:stCondLst><p:childTnLst>
<p:animMotion origin="layout" path="{{.Path}}" pathEditMode="relative"><p:cBhvr><p:cTn id="{{.BehaviourID}}" dur="{{$.Milliseconds}}" fill="hold"/>
<p:tgtEl><p:spTgt spid="{{.ShapeID}}"/></p:tgtEl><p:attrNameLst><p:attrName>ppt_x</p:attrName><p:attrName>ppt_y</p:attrName></p:attrNameLst></p:cBhvr></p:animMotion>
</p:childTnLst></p:cTn></p:par>
{{end}}</p:childTnLst></p:cTn></p:par></p:childTnLst></p:cTn></p:par></p:childTnLst></p:cTn>
<p:prevCondLst><p:cond evt="onPrev" delay="0"><p:tgtEl><p:sldTgt/></p:tgtEl></p:cond></p:prevCondLst>
<p:nextCondLst><p:cond evt="onNext" delay="0"><p:tgtEl><p:sldTgt/></p:tgtEl></p:cond></p:nextCondLst>
</p:seq></p:childTnLst></p:cTn></p:par></p:tnLst></p:timing>{{end}}

{{define "slide relationships"}}{{template "declaration"}}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/slideLayout" Target="../slideLayouts/slideLayout1.xml"/>
</Relationships>{{end}}
