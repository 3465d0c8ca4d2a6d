{{/* The title lies above the slide: the outline and screen readers have it, and the show does not. An empty frame carries the alt text. */}}
{{define "slide"}}{{template "declaration"}}<p:sld {{template "namespaces"}}>
<p:cSld><p:spTree>{{template "group"}}
<p:sp>{{template "title"}}
<p:spPr><a:xfrm><a:off x="0" y="-{{.TitleHeight}}"/><a:ext cx="{{.Width}}" cy="{{.TitleHeight}}"/></a:xfrm></p:spPr>
<p:txBody><a:bodyPr/><a:lstStyle/><a:p><a:r><a:rPr lang="{{.Lang}}"/><a:t>{{html .Label.Headline}}</a:t></a:r></a:p></p:txBody></p:sp>
<p:sp><p:nvSpPr><p:cNvPr id="3" name="!!picture" descr="{{html .Label.Description}}"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr>
<p:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="{{.Width}}" cy="{{.Height}}"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/><a:ln><a:noFill/></a:ln></p:spPr></p:sp>
{{.Shapes}}</p:spTree></p:cSld>
<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">
<mc:Choice xmlns:p159="http://schemas.microsoft.com/office/powerpoint/2015/09/main" Requires="p159"><p:transition spd="med"><p159:morph option="byObject"/></p:transition></mc:Choice>
<mc:Fallback><p:transition spd="med"><p:cut/></p:transition></mc:Fallback>
</mc:AlternateContent>
</p:sld>{{end}}

{{define "slide relationships"}}{{template "declaration"}}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/slideLayout" Target="../slideLayouts/slideLayout1.xml"/>
</Relationships>{{end}}
